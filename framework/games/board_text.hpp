// A board as text: row by row from the top left and then the places, each cell as its piece's letter or `-`.
// A count other than 1 follows its letter. The side to move comes last, as its mark.
#pragma once

#include <algorithm>
#include <stdexcept>
#include <string_view>

#include <taikai/games/description.hpp>

namespace taikai {

// Text or a board that is no position. `offset` is the byte of the text at which the trouble starts.
struct NotationError : std::invalid_argument {
    explicit NotationError(const std::string& cause, std::size_t at = 0) : std::invalid_argument(cause), offset(at) {}
    std::size_t offset;
};

struct BoardContents {
    std::vector<CellContent> cells;
    int side = 0;
};

namespace detail {

constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool is_blank(char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

// Up to `length` bytes for a message, ending at a separator and never inside a UTF-8 character.
inline std::string excerpt(std::string_view text, std::size_t length) {
    std::size_t end = 0;
    while (end < text.size() && !is_blank(text[end]) && text[end] != ',' &&
           (end < length || (text[end] & 0xc0) == 0x80))
        ++end;
    const std::string shown(text.substr(0, std::max<std::size_t>(end, 1)));
    return shown.starts_with("\u3000") ? "a full-width space" : "'" + shown + "'";
}

// The letter in its own case, or else in the other.
inline int index_of_letter(std::string_view letters, char letter) {
    const auto* found = std::ranges::find(letters, letter);
    if (found == letters.end()) found = std::ranges::find(letters, to_lower(letter), to_lower);
    return found == letters.end() ? -1 : static_cast<int>(found - letters.begin());
}

inline std::vector<CellContent> read_cells(const GameDescription& game, std::string_view text) {
    constexpr int largest_count = 100'000;
    std::string letters;
    std::string listed;
    for (int piece = 0; piece < game.piece_kinds(); ++piece) {
        letters += game.piece(piece).letter;
        listed += std::string(piece == 0 ? "" : ", ") + letters.back();
    }
    std::vector<CellContent> cells;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (is_blank(text[at]) || text[at] == '/') continue;
        CellContent& cell = cells.emplace_back(CellContent{index_of_letter(letters, text[at])});
        if (cell.piece == no_piece && text[at] != '-' && text[at] != '.')
            throw NotationError(excerpt(text.substr(at), 1) + " is not " + listed + " or -", at);
        if (cell.piece == no_piece || at + 1 == text.size() || !is_digit(text[at + 1])) continue;
        for (cell.count = 0; at + 1 < text.size() && is_digit(text[at + 1]); ++at) {
            cell.count = 10 * cell.count + (text[at + 1] - '0');
            if (cell.count > largest_count) throw NotationError("a count is too large", at);
        }
        if (cell.count == 0) cell = {};
    }
    return cells;
}

}  // namespace detail

// Blanks and slashes may stand between any two cells. Throws NotationError.
inline BoardContents read_board(const GameDescription& game, std::string_view text) {
    const std::size_t last = text.find_last_not_of(" \t\r\n");
    if (last == std::string_view::npos) throw NotationError("the board is empty");
    const int side = detail::index_of_letter(game.marks, text[last]);
    BoardContents board{detail::read_cells(game, side == nobody ? text : text.substr(0, last)), side};
    const std::string marks = std::string{game.marks[0]} + " or " + game.marks[1];
    if (side == nobody) throw NotationError("a board ends with the side to move, " + marks, last);
    if (std::ssize(board.cells) != game.cells()) {
        throw NotationError("a board is " + std::to_string(game.cells()) +
                            " cells and then the side to move, but this has " + std::to_string(board.cells.size()) +
                            " before its last letter");
    }
    return board;
}

}  // namespace taikai

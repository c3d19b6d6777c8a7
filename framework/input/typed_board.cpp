#include <taikai/base/replace.hpp>
#include <taikai/base/text.hpp>
#include <taikai/input/text_file.hpp>
#include <taikai/input/typed.hpp>

namespace taikai {
namespace {

// Only there are the other signs free to mean a piece.
bool has_plain_board(const GameDescription& game) {
    return game.fills_cells && game.piece_kinds() == 2 && game.look.places.empty();
}

// Its rows run from the last to the first, a number stands for so many empty cells, and p is the first player's.
std::optional<std::string> board_of_fen(const GameDescription& game, std::string_view text) {
    const std::vector<std::string> fields = words(text);
    if (fields.size() < 2 || (fields[1] != "b" && fields[1] != "w")) return std::nullopt;
    if (fields[0].find_first_not_of("pP/0123456789") != std::string::npos) return std::nullopt;
    std::string board;
    for (const std::string& row : split(fields[0], '/')) {
        std::string cells;
        std::size_t empty = 0;
        for (const char c : row) {
            if (detail::is_digit(c)) empty = (10 * empty + static_cast<std::size_t>(c - '0')) % 100;
            else cells.append(std::exchange(empty, 0), '-').append(1, game.marks[c == 'p' ? 0 : 1]);
        }
        if (board.size() > TAIKAI_POSITION_TEXT_SIZE) return std::nullopt;
        board.insert(0, cells.append(empty, '-'));
    }
    return board + ' ' + game.marks[fields[1] == "b" ? 0 : 1];
}

bool is_row_of_labels(const GameDescription& game, std::string_view row) {
    std::string letters;
    std::string numbers;
    for (int column = 0; column < game.width; ++column) {
        letters += static_cast<char>('a' + column);
        numbers += std::to_string(column + 1);
    }
    const std::string labels = replaced(row, {{" ", ""}, {"\t", ""}});
    return labels == letters || labels == numbers;
}

// Of a diagram. GGF's size goes the same way as a row's number.
std::string without_coordinates(const GameDescription& game, std::string_view text) {
    std::string rows;
    for (const std::string& row : split(text, '\n')) {
        const std::size_t first = row.find_first_not_of(" \t0123456789");
        if (first == std::string::npos || is_row_of_labels(game, trimmed(row))) continue;
        rows += row.substr(first, row.find_last_not_of(" \t0123456789") + 1 - first);
    }
    return rows;
}

std::string with_usual_signs(const GameDescription& game, std::string_view text) {
    std::map<std::string, std::string> signs{{"*", "x"},  {"●", "x"},  {"×", "x"}, {"✕", "x"}, {"○", "o"},
                                             {"◯", "o"},  {"〇", "o"}, {"_", "-"}, {"+", "-"}, {"·", "-"},
                                             {"・", "-"}, {"□", "-"},  {"|", ""},  {"/", ""},  {",", ""}};
    std::map<std::string, std::string> phrases{{"to move", ""}, {"to play", ""}};
    for (std::size_t side = 0; side < 2; ++side) {
        const std::string name = lower_case(game.look.sides[side].name);
        const std::string mark = lower_case(game.marks.substr(side, 1));
        if (name.size() < 2) continue;
        phrases[name] = mark;
        if (lower_case(game.marks).find(name[0]) == std::string::npos) signs[name.substr(0, 1)] = mark;
    }
    return replaced(replaced(text, phrases), signs);
}

std::string usual_board_text(const GameDescription& game, std::string_view typed) {
    const std::string plain = PlainText(typed.substr(0, 8 * std::size_t{TAIKAI_POSITION_TEXT_SIZE})).text;
    if (!has_plain_board(game)) return std::string(trimmed(replaced(plain, {{"\"", ""}})));
    if (std::optional<std::string> board = board_of_fen(game, plain)) return std::move(*board);
    const std::string bare =
        replaced(lower_case(plain), {{"bo[", ""}, {"[", ""}, {"]", ""}, {"\"", ""}, {"'", ""}, {";", ""}});
    return with_usual_signs(game, without_coordinates(game, bare));
}

}  // namespace

Position parse_typed_board(const Position& game, std::string_view text) {
    try {
        return parse_board(game, text);
    } catch (const NotationError&) {
        const GameDescription& description = game.description();
        const bool has_usual_signs = text.find_first_not_of("XOxo-. \t\r\n") == std::string_view::npos;
        if (has_plain_board(description) && (has_usual_signs || !resembles_board(game, text))) throw;
    }
    if (has_plain_board(game.description()) && text.find_first_of("Xx") != std::string_view::npos)
        if (const std::size_t star = text.find('*'); star != std::string_view::npos)
            throw NotationError("beside X, a * could be a piece or mark a legal move; write X or - for it", star);
    try {
        return parse_board(game, usual_board_text(game.description(), text));
    } catch (const NotationError& error) {
        throw NotationError(error.what(), std::min(error.offset, text.size()));
    }
}

bool resembles_board(const Position& game, std::string_view text) {
    if (!has_plain_board(game.description()) || !reads_boards(game)) return false;
    const std::string usual = lower_case(usual_board_text(game.description(), text));
    const std::string signs = lower_case(game.description().marks) + "-.";
    const auto cells = std::ranges::count_if(usual, [&](char c) { return signs.find(c) != std::string::npos; });
    return 2 * cells > game.cells() && usual.find_first_not_of(signs + " \t\r") == std::string::npos;
}

std::string fen_text(const Position& position) {
    const GameDescription& game = position.description();
    if (!has_plain_board(game)) return position_text(position);
    std::string fen;
    for (int y = game.height - 1; y >= 0; --y) {
        int empty = 0;
        for (int x = 0; x < game.width; ++x) {
            const int owner = position.owner(y * game.width + x);
            if (owner == nobody) ++empty;
            else fen += (empty > 0 ? std::to_string(std::exchange(empty, 0)) : "") + (owner == 0 ? 'p' : 'P');
        }
        fen += (empty > 0 ? std::to_string(empty) : "") + (y > 0 ? "/" : "");
    }
    return fen + (position.side() == 0 ? " b" : " w") + " - - 0 1";
}

}  // namespace taikai

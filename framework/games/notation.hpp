// Reading and writing games, moves and boards. The readers throw NotationError.
#pragma once

#include <algorithm>
#include <optional>

#include <taikai/games/move_names.hpp>

namespace taikai {

// A built-in game, by its name or an alias, in any letter case.
inline std::optional<Position> find_game(std::string_view name) {
    std::string wanted = " ";
    for (const char c : name) wanted += c == ' ' ? '-' : detail::to_lower(c);
    wanted += ' ';
    for (const Position& game : all_games()) {
        const auto names = game.visit([]<class G>(const G&) { return std::string(" ") + G::name + " " + G::aliases; });
        if ((names + " ").find(wanted) != std::string::npos) return game;
    }
    return std::nullopt;
}

// Of moves that are all choices in this position.
inline std::string moves_text(const Position& position, std::span<const Move> moves) {
    std::string text;
    for (const Move move : moves) text.append(text.empty() ? "" : " ").append(position.move_text(move));
    return text;
}

// Of legal moves that are played one after another.
inline std::vector<std::string> played_names(Position position, std::span<const Move> moves) {
    std::vector<std::string> names;
    names.reserve(moves.size());
    for (const Move move : moves) {
        names.push_back(position.legal_move_text(move));
        if (position.plugin_game() != nullptr) position.play(move);  // a built-in game's names are fixed
    }
    return names;
}

inline std::string played_text(const Position& start, std::span<const Move> moves) {
    std::string text;
    for (const std::string& name : played_names(start, moves)) text.append(text.empty() ? "" : " ").append(name);
    return text;
}

namespace detail {

// Plays the move whose name starts `word`, and returns that name's length.
inline std::size_t play_leading_move(Line& line, std::string_view word) {
    const bool is_pass = line.position.must_pass() &&
                         starts_with_any_case(word, line.position.legal_move_text(line.position.rules().pass));
    if (!is_pass) line.play_forced_pass();
    const Position& position = line.position;
    std::optional<Move> move = find_move(position, word);
    std::size_t length = word.size();
    if (const auto leading = move ? std::nullopt : leading_move(position, word)) {
        move = leading->move;
        length = leading->text.size();
    }
    const auto legal = [&] { return "the legal moves are " + moves_text(position, position.moves()); };
    if (!move && position.plugin_game() == nullptr)
        throw NotationError(excerpt(word, position.move_text(0).size()) + " is not a move in " +
                            std::string(position.game()));
    const std::string shown = move ? position.move_text(*move) : excerpt(word, TAIKAI_MOVE_TEXT_SIZE);
    if (position.is_over()) throw NotationError("the game is over before " + shown);
    if (const std::vector<Move> meant = move ? std::vector<Move>() : moves_named(position, word); !meant.empty())
        throw NotationError(shown + " could be any of " + moves_text(position, meant));
    if (!move) throw NotationError(shown + " is not a legal move here; " + legal());
    if (!position.is_legal(*move)) throw NotationError(shown + " is illegal; " + legal());
    line.play(*move);
    return length;
}

}  // namespace detail

// Plays a move list, in either case, with or without separators and passes. A forced pass at its
// very end is played only if it is written.
inline Line parse_moves(const Position& start, std::string_view text) {
    constexpr std::string_view separators = " \t\r\n,";
    Line line(start);
    int number = 1;
    for (std::size_t at = text.find_first_not_of(separators); at < text.size(); ++number) {
        // No name is longer, and a long run of moves must not be scanned for each of them.
        const std::string_view ahead = text.substr(at, TAIKAI_MOVE_TEXT_SIZE);
        try {
            at += detail::play_leading_move(line, ahead.substr(0, ahead.find_first_of(separators)));
        } catch (const NotationError& error) {
            throw NotationError("move " + std::to_string(number) + ": " + error.what(), at);
        }
        at = text.find_first_not_of(separators, at);
    }
    return line;
}

// The cells alone: see board_text.hpp.
inline std::string board_text(const Position& position) {
    const GameDescription& game = position.description();
    std::string text;
    for (int cell = 0; cell < game.cells(); ++cell) {
        const auto [piece, count] = position.cell(cell);
        text += piece == no_piece ? '-' : game.letter(piece);
        if (count > 1) text += std::to_string(count);
    }
    return text;
}

// The whole position, which parse_board reads. Unless the game has its own form: the board, a space, and the side
// to move.
inline std::string position_text(const Position& position) {
    const PluginGame* game = position.plugin_game();
    if (game == nullptr) return board_text(position) + " " + position.mark(position.side());
    std::array<char, TAIKAI_POSITION_TEXT_SIZE> text;
    text[0] = '\0';
    game->table->write(game->table, position.data(), text.data());
    return text.data();
}

// If not, a position can be given only as the moves that lead to it.
inline bool reads_boards(const Position& game) {
    return game.plugin_game() == nullptr || game.plugin_game()->table->read != nullptr;
}

namespace detail {

inline Position parse_plugin_board(const Position& game, std::string_view text) {
    const std::string name(game.game());
    if (!reads_boards(game)) throw NotationError(name + " cannot read a board; give the moves that lead to it");
    if (text.size() >= TAIKAI_POSITION_TEXT_SIZE) throw NotationError("this is too long for a board in " + name);
    const taikai_game_rules* table = game.plugin_game()->table;
    alignas(std::uint64_t) std::array<std::byte, TAIKAI_MAX_POSITION_SIZE> bytes{};
    std::array<char, TAIKAI_ERROR_SIZE> error{};
    if (table->read(table, std::string(text).c_str(), bytes.data(), error.data()) > 0)
        return game.with_data(bytes.data());
    error.back() = '\0';
    throw NotationError(error[0] != '\0' ? error.data() : "this is no position in " + name);
}

}  // namespace detail

// What position_text writes. In a built-in game, blanks may stand anywhere.
inline Position parse_board(const Position& game, std::string_view text) {
    if (game.plugin_game() != nullptr) return detail::parse_plugin_board(game, text);
    std::vector<int> owners;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = detail::to_lower(text[at]);
        if (detail::is_blank(c)) continue;
        if (c == '-' || c == '.') owners.push_back(nobody);
        else if (c == 'x' || c == 'o') owners.push_back(c == detail::to_lower(game.mark(0)) ? 0 : 1);
        else throw NotationError(detail::excerpt(text.substr(at), 1) + " is not X, O or -", at);
    }
    const auto cells = static_cast<std::size_t>(game.cells());
    if (owners.size() != cells + 1) {
        throw NotationError("a board in " + std::string(game.game()) + " is " + std::to_string(cells) +
                            " cells and then the side to move, but this has " + std::to_string(owners.size()) +
                            " characters in all");
    }
    if (owners.back() == nobody) throw NotationError("the side to move must be X or O", text.find_last_of("-."));
    return game.visit(
        [&]<class G>(const G&) { return Position(G::from_cells(std::span(owners).first(cells), owners.back())); });
}

}  // namespace taikai

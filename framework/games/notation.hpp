// Reading and writing games, moves and boards. The readers throw NotationError.
#pragma once

#include <algorithm>
#include <optional>

#include <taikai/games/position.hpp>

namespace taikai {

namespace detail {

inline bool starts_with_any_case(std::string_view text, std::string_view prefix) {
    return std::ranges::equal(text.substr(0, prefix.size()), prefix, {}, to_lower, to_lower);
}

// The move whose notation starts `text`.
inline std::optional<Move> leading_move(const Position& game, std::string_view text) {
    const Move count = game.visit([]<class G>(const G&) { return G::move_count; });
    for (Move move = 0; move < count; ++move)
        if (starts_with_any_case(text, game.rules().move_text(move))) return move;
    return std::nullopt;
}

}  // namespace detail

// By its name or an alias, in any letter case.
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

inline std::string moves_text(const Position& game, std::span<const Move> moves) {
    std::string text;
    for (const Move move : moves) text.append(text.empty() ? "" : " ").append(game.move_text(move));
    return text;
}

// Exactly one move's notation, legal or not.
inline std::optional<Move> find_move(const Position& game, std::string_view text) {
    const std::optional<Move> move = detail::leading_move(game, text);
    return move && game.move_text(*move).size() == text.size() ? move : std::nullopt;
}

// Plays a move list, in either case, with or without separators and passes. A forced pass at its
// very end is played only if it is written.
inline Line parse_moves(const Position& start, std::string_view text) {
    Line line(start);
    int number = 0;
    for (std::size_t at = 0; at < text.size();) {
        if (detail::is_blank(text[at]) || text[at] == ',') {
            ++at;
            continue;
        }
        ++number;
        const auto refuse = [&](const std::string& cause) {
            return NotationError("move " + std::to_string(number) + ": " + cause, at);
        };
        const std::optional<Move> move = detail::leading_move(start, text.substr(at));
        if (!move) {
            const std::string shown = detail::excerpt(text.substr(at), start.move_text(0).size());
            throw refuse(shown + " is not a move in " + std::string(start.game()));
        }
        const std::string name = start.move_text(*move);
        if (line.position.is_over()) throw refuse("the game is over before " + name);
        if (*move != start.rules().pass) line.play_forced_pass();
        if (!line.position.is_legal(*move))
            throw refuse(name + " is illegal; the legal moves are " + moves_text(start, line.position.moves()));
        line.play(*move);
        at += name.size();
    }
    return line;
}

// Row by row from the top left, in X, O and -.
inline std::string board_text(const Position& position) {
    std::string text;
    for (int cell = 0; cell < position.cells(); ++cell)
        text += position.owner(cell) == nobody ? '-' : position.mark(position.owner(cell));
    return text;
}

// The board, a space, and the side to move: what parse_board reads.
inline std::string position_text(const Position& position) {
    return board_text(position) + " " + position.mark(position.side());
}

// Board text, then the side to move. Blanks may stand anywhere.
inline Position parse_board(const Position& game, std::string_view text) {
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

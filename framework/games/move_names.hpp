// Finding the move that some text names.
#pragma once

#include <algorithm>
#include <optional>

#include <taikai/games/position.hpp>

namespace taikai {
namespace detail {

inline bool starts_with_any_case(std::string_view text, std::string_view prefix) {
    return std::ranges::equal(text.substr(0, prefix.size()), prefix, {}, to_lower, to_lower);
}

struct MoveName {
    std::string text;
    Move move;
};

// A move through several cells, such as 6x15x24, may be written by its ends alone.
inline std::optional<std::string> short_name(const Position& position, const MoveName& full) {
    const std::vector<int> path = position.move_path(full.move);
    if (path.size() < 3) return std::nullopt;
    const std::string first = position.description().cell_name(path.front());
    const std::string last = position.description().cell_name(path.back());
    const bool is_by_cells = full.text.starts_with(first) && full.text.ends_with(last);
    if (!is_by_cells || full.text.size() <= first.size() + last.size()) return std::nullopt;
    return first + full.text[first.size()] + last;
}

// The names of the moves that are legal here; then those of cells or columns, legal or not.
inline std::vector<MoveName> move_names(const Position& position) {
    std::vector<MoveName> names;
    if (position.plugin_game() != nullptr)
        for (const Move move : position.moves()) names.push_back({position.legal_move_text(move), move});
    const GameDescription& game = position.description();
    const int targets = game.move_target == MoveTarget::cell     ? game.cells()
                        : game.move_target == MoveTarget::column ? game.width
                                                                 : 0;
    names.reserve(names.size() + static_cast<std::size_t>(targets) + 1);
    for (Move move = 0; move < targets; ++move) names.push_back({position.target_name(move), move});
    if (game.pass != no_move) names.push_back({position.target_name(game.pass), game.pass});
    return names;
}

// Those that are written exactly so; if there are none, those that differ in case; and last, short names.
inline std::vector<Move> moves_named(const Position& position, std::string_view text) {
    const std::vector<MoveName> names = move_names(position);
    if (const auto exact = std::ranges::find(names, text, &MoveName::text); exact != names.end()) return {exact->move};
    std::vector<Move> found;
    const auto consider = [&](std::string_view name, Move move) {
        const bool matches = name.size() == text.size() && starts_with_any_case(text, name);
        if (matches && std::ranges::count(found, move) == 0) found.push_back(move);
    };
    for (const MoveName& name : names) consider(name.text, name.move);
    if (!found.empty()) return found;
    for (const Move move : position.moves())
        if (const auto name = short_name(position, {position.legal_move_text(move), move})) consider(*name, move);
    return found;
}

// The longest name that starts moves which are run together, as in f5d6.
inline std::optional<MoveName> leading_move(const Position& position, std::string_view text) {
    // Where there are more than nine moves to number, 12 is not 1 and then 2.
    const GameDescription& game = position.description();
    const bool has_single_digits = position.plugin_game() == nullptr || game.max_moves <= 9;
    std::optional<MoveName> longest;
    for (MoveName& name : move_names(position)) {
        const std::size_t size = name.text.size();
        if (size == 0 || !starts_with_any_case(text, name.text) || (longest && longest->text.size() >= size)) continue;
        const bool cuts_number = size < text.size() && is_digit(text[size - 1]) && is_digit(text[size]);
        if (!cuts_number || has_single_digits) longest = std::move(name);
    }
    return longest;
}

}  // namespace detail

// Exactly one move's name, in either case. The move is legal, unless it is a cell or a column.
inline std::optional<Move> find_move(const Position& position, std::string_view text) {
    if (position.plugin_game() == nullptr) {  // engines are asked this for every move, so it makes no list
        for (Move move = 0; move < position.move_count(); ++move) {
            const std::string_view name = position.rules().move_text(move);
            if (name.size() == text.size() && detail::starts_with_any_case(text, name)) return move;
        }
        return std::nullopt;
    }
    const std::vector<Move> found = detail::moves_named(position, text);
    return found.size() == 1 ? std::optional(found.front()) : std::nullopt;
}

}  // namespace taikai

// What a built-in game must offer; sdk/game.hpp is for a game in a plugin. A game is its position type; a
// default-constructed one is the start.
#pragma once

#include <concepts>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

#include <taikai/games/board_text.hpp>
#include <taikai/games/move_list.hpp>

namespace taikai {

enum class Outcome : std::uint8_t {
    first_wins = TAIKAI_FIRST_WINS,
    draw = TAIKAI_DRAW,
    second_wins = TAIKAI_SECOND_WINS,
    ongoing = TAIKAI_ONGOING
};

template <class G>
concept Game = std::is_trivially_copyable_v<G> && std::regular<G> &&
               requires(G position, const G fixed, Move move, int number, std::span<const int> owners) {
                   { G::name } -> std::convertible_to<std::string_view>;
                   { G::title } -> std::convertible_to<std::string_view>;
                   { G::aliases } -> std::convertible_to<std::string_view>;  // separated by spaces
                   { G::marks } -> std::convertible_to<std::string_view>;    // the first player's, the second's
                   G::layout + G::width + G::height + G::max_moves + G::max_plies + G::symmetries;
                   G::move_count;  // moves are numbered from 0 up to this
                   G::max_score;   // the largest final_score()
                   G::pass;        // no_move in a game without passes

                   // In a fixed order. Empty when the game is over; only `pass` when that is forced.
                   { fixed.moves() } -> std::same_as<MoveList>;
                   // The same without `pass`, a bit for each move.
                   { fixed.move_set() } -> std::same_as<Bits>;
                   // Whether moves() holds it, for any number. The game must not be over.
                   { fixed.is_legal(move) } -> std::same_as<bool>;
                   position.play(move);
                   { fixed.is_over() } -> std::same_as<bool>;
                   // Of a finished game, for the side to move.
                   { fixed.final_score() } -> std::same_as<int>;
                   { fixed.side() } -> std::same_as<int>;
                   { fixed.empties() } -> std::same_as<int>;
                   // Cells are numbered row by row from the top left.
                   { fixed.owner(number) } -> std::same_as<int>;
                   { fixed.hash() } -> std::same_as<std::uint64_t>;
                   // Symmetry 0 changes nothing, and inverse_symmetry() undoes any.
                   { fixed.transformed(number) } -> std::same_as<G>;
                   { G::transformed_move(move, number) } -> std::same_as<Move>;
                   { G::move_text(move) } -> std::same_as<const char*>;
                   // From each cell's owner and the side to move. Throws NotationError if impossible.
                   { G::from_cells(owners, number) } -> std::same_as<G>;
               };

template <Game G>
G after(G position, Move move) {
    position.play(move);
    return position;
}

// Of a game that has ended with this score for `side`.
constexpr Outcome outcome_of(int side, int score) {
    const int lead = side == 0 ? score : -score;
    return static_cast<Outcome>(1 - static_cast<int>(lead > 0) + static_cast<int>(lead < 0));
}

// The result of a game that is known to be over.
template <Game G>
Outcome final_outcome(const G& position) {
    return outcome_of(position.side(), position.final_score());
}

template <Game G>
Outcome outcome(const G& position) {
    return position.is_over() ? final_outcome(position) : Outcome::ongoing;
}

namespace detail {

// "a1", "b1", ... for a square board.
template <int Width>
inline constexpr auto square_names = [] {
    std::array<std::array<char, 3>, std::size_t{Width} * Width> names{};
    for (std::size_t cell = 0; cell < names.size(); ++cell)
        names[cell] = {static_cast<char>('a' + cell % Width), static_cast<char>('1' + cell / Width), '\0'};
    return names;
}();

// In a game without passes or captures, the number of marks decides whose turn it is.
inline void check_turn_order(int movers, int waiters, int side, std::string_view marks) {
    const int lead = side == 0 ? movers - waiters : waiters - movers;
    if (lead == side) return;
    throw NotationError(std::string{marks[0]} + " starts, so with " + marks[static_cast<std::size_t>(side)] +
                        " to move it must have " + (side == 0 ? "as many marks as " : "one mark more than ") +
                        marks[1]);
}

constexpr int owner_of(Bits cell, Bits mine, Bits theirs, int side) {
    if ((mine & cell) != 0) return side;
    return (theirs & cell) != 0 ? 1 - side : nobody;
}

}  // namespace detail
}  // namespace taikai

// What a search's numbers mean. Every value is for the side to move.
#pragma once

#include <cmath>
#include <limits>

#include <taikai/sdk/position_type.hpp>

namespace taikai::search {

using Value = double;

inline constexpr Value infinity = std::numeric_limits<Value>::infinity();
// Under a depth limit a win is worth this plus its score, and evaluations are clamped below it.
inline constexpr Value win_bonus = 1'000'000;
inline constexpr Value max_evaluation = win_bonus - 1;

// In place of a depth: no limit.
inline constexpr int to_end = -1;
// No line is followed further, even to the end, so that the stack cannot overflow.
inline constexpr int deepest_ply = 500;

// Why a value may not be the result of perfect play: any of the bits below. Built-in games do without them.
using Doubts = std::uint8_t;
namespace doubt {
inline constexpr Doubts horizon = 1;        // a line was left unfinished
inline constexpr Doubts drawn_repeat = 2;   // a repeated position was taken for a draw
inline constexpr Doubts scored_repeat = 4;  // one was taken for a win or a loss, or one may have been missed
inline constexpr Doubts selective = 8;      // only the likely moves were tried
}  // namespace doubt

// Only values strictly between alpha and beta need to be exact.
struct Window {
    Value alpha = -infinity;
    Value beta = infinity;
};

// Whether the move between two positions earned another.
template <PositionType G>
bool moves_again(const G& before, const G& next) {
    return is_any_position<G> && before.side() == next.side();
}

template <PositionType G>
int max_score([[maybe_unused]] const G& position) {
    if constexpr (is_any_position<G>) return position.game().max_score;
    else return G::max_score;
}

// A game's own plies_left() is only a bound, so this looks at the cells.
template <PositionType G>
int empty_cells(const G& position) {
    if constexpr (is_any_position<G>) {
        const auto cells = static_cast<int>(position.game().look->width * position.game().look->height);
        int count = 0;
        for (int cell = 0; cell < cells; ++cell) count += position.cell(cell).piece == no_piece ? 1 : 0;
        return count;
    } else {
        return position.empties();
    }
}

// What it is worth to end the game here with this score. With `shortest`, a quicker win is worth more.
template <PositionType G>
Value ending_value(const G& position, int score, bool shortest, Value bonus) {
    if (score == 0) return 0;
    const int size = shortest ? 1 + empty_cells(position) : (score > 0 ? score : -score);
    return score > 0 ? bonus + size : -bonus - size;
}

// What a finished game is worth.
template <PositionType G>
Value final_value(const G& position, bool shortest, Value bonus) {
    return ending_value(position, position.final_score(), shortest, bonus);
}

// A finished game's value under a depth limit, on the scale of a search to the end.
inline Value without_bonus(Value value) { return value == 0 ? 0 : value - std::copysign(win_bonus, value); }

// No game from here lasts longer. At worst there is a pass before every move.
template <PositionType G>
int most_plies_left(const G& position) {
    if constexpr (is_any_position<G>) {
        const std::uint32_t plies = std::min(static_cast<std::uint32_t>(position.empties()), position.game().max_plies);
        return (position.game().pass == no_move ? 1 : 2) * static_cast<int>(plies);
    } else {
        return (G::pass == no_move ? 1 : 2) * position.empties();
    }
}

}  // namespace taikai::search

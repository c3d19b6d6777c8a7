// A guess at the final score: a weighted sum of what each side has.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "stability.hpp"

namespace taikai::solver::reversi {

using Features = std::array<int, 12>;

// Of the side to move.
template <class Cpu>
Features features(Board<Cpu> board) {
    const Bits empty = board.empty();
    const Bits moves = board.moves();
    const Bits risky = board.by_empty_corners();
    const Bits stable = stable_discs(board.mine, empty);
    const int safe_moves = count(moves & ~risky);
    return {count(moves),
            safe_moves,
            std::min(safe_moves, 2),
            count(moves & corners),
            count(around(board.theirs) & empty),
            std::max(count(board.mine) - count(board.theirs), 0),
            count(board.mine & around(empty)),
            count(board.mine & corners),
            count(board.mine & risky & x_squares),
            count(board.mine & risky & edges),
            count(stable),
            count(stable & edges)};
}

// A least-squares fit to solved positions, as printed by fit_othello.cpp.
inline constexpr Features my_weights{129, -16, 122, 304, -42, 1, -45, 235, -56, -92, 90, -38};
inline constexpr Features their_weights{-110, 44, -38, -257, 32, 5, 51, -260, 25, 123, -86, 14};
inline constexpr std::array<int, 2> weight_by_parity{-224, -125};

template <class Cpu>
int evaluate(Board<Cpu> board) {
    const Features mine = features(board);
    const Features theirs = features(board.passed());
    int sum = weight_by_parity[static_cast<std::size_t>(count(board.empty()) % 2)];
#pragma GCC unroll 12
    for (std::size_t i = 0; i < mine.size(); ++i) sum += mine[i] * my_weights[i] + theirs[i] * their_weights[i];
    return std::clamp(sum, -63 * Board<Cpu>::point, 63 * Board<Cpu>::point);
}

// How good a move looks without a search. Above all it should leave few replies: such a move is often best, and its
// subtree is small either way. The weights are estimates that a search for fewer nodes could not improve.
template <class Cpu>
int promise_at_a_glance(Board<Cpu> after, int square, Bits odd) {
    const Bits replies = after.moves();
    const Bits risky = after.by_empty_corners();
    const auto is = [square](Bits squares) { return static_cast<int>(squares >> square & 1); };
    return -24 * count(replies) - 16 * count(replies & corners) - 4 * count(replies & ~risky) -
           3 * count(around(after.theirs) & after.empty()) + 8 * is(odd) + 16 * is(corners) - 8 * is(risky) -
           8 * is(risky & x_squares);
}

}  // namespace taikai::solver::reversi

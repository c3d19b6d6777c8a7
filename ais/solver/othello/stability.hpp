// Discs that can never be turned over bound the final score.
#pragma once

#include "board.hpp"

namespace taikai::solver::reversi {

inline Bits any_lane(const Lanes& lanes) {
    const auto half = __builtin_shufflevector(lanes, lanes, 0, 1) | __builtin_shufflevector(lanes, lanes, 2, 3);
    return (half | __builtin_shufflevector(half, half, 1, 0))[0];
}

// Some of the stable ones among one side's discs. A disc is safe along a line if the line is full, or if its neighbour
// there is the border or a stable disc of its own colour. It is stable if it is safe along all four, one in each lane.
inline Bits stable_discs(Bits discs, Bits empty) {
    constexpr Lanes step{1, 8, 9, 7};
    constexpr Lanes off_border{not_column_a & not_column_h, 0x00ffffffffffff00, ~edges, ~edges};

    // Smear the empty squares along their lines, without wrapping round the board.
    Lanes up = Lanes{} + empty;
    Lanes down = up;
    Lanes reach_up{not_column_a, ~Bits{0}, not_column_a, not_column_h};
    Lanes reach_down{not_column_h, ~Bits{0}, not_column_h, not_column_a};
#pragma GCC unroll 3
    for (unsigned doubling = 0; doubling < 3; ++doubling) {
        const Lanes stride = step << doubling;
        up |= reach_up & up << stride;
        down |= reach_down & down >> stride;
        reach_up &= reach_up << stride;
        reach_down &= reach_down >> stride;
    }
    const Lanes exposed = (up | down) & off_border;

    Bits stable = discs & ~any_lane(exposed);
    for (Bits known = 0; stable != known;) {
        known = stable;
        const Lanes anchors = Lanes{} + known;
        stable = discs & ~any_lane(exposed & ~(anchors << step | anchors >> step));
    }
    return stable;
}

// An upper bound on the value. It is just 64 where one as low as alpha is too unlikely to pay for the look.
template <class Cpu>
int stability_bound(Board<Cpu> board, int alpha, int empties) {
    if (alpha < 64 - 2 * count(board.theirs) + empties || alpha < 2 * empties - 16) return 64;
    return 64 - 2 * count(stable_discs(board.theirs, board.empty()));
}

}  // namespace taikai::solver::reversi

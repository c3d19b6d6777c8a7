// Proves, without a search, that the side to move cannot win. The idea is from Victor Allis's thesis (1988).
//
// The opponent may simply follow: answer each stone with one on top of it. That pairs the empty cells of a column from
// the top down, and gives the mover the odd rows. A column with an odd number left has a spare cell at its foot; if
// the number of spare cells is even, the follower answers one with another.
#pragma once

#include "board.hpp"

namespace taikai::solver::four {

inline constexpr int no_bound = 64;

// The empty cells at or above any of `cells` in their columns.
constexpr Bits from_here_up(Bits cells) {
    constexpr Bits guards = bottom_row << 6;
    const Bits marked = cells | guards;
    return (guards - (marked & ~(marked - bottom_row))) & all_cells;
}

// An upper bound on the value: -1, 0 or no_bound.
inline int zugzwang_bound(Board board, int empties) {
    const Bits playable = board.playable();
    const Bits waiting = board.their_threats & ~playable;
    // The follower wins on reaching one of its threats, so the mover gets nothing above it.
    const Bits ends = from_here_up(waiting & even_rows);
    const Bits reachable = ((board.empty() & odd_rows) | playable) & ~ends;

    if (empties % 2 == 0) {
        if (Connect4::has_four(board.mine | reachable)) return no_bound;
        return Connect4::has_four(board.theirs() | (board.empty() & even_rows & ~playable)) ? -1 : 0;
    }
    // Here there is one spare cell too many, unless the follower has a threat in an odd row. Pairing that column
    // downwards from the threat evens the number, and in the end the mover must play under it.
    for (Bits threats = waiting & odd_rows; threats != 0; threats &= threats - 1) {
        const Bits column = Connect4::column_cells(lowest(threats) / 7);
        const Bits below = column & (bit(lowest(threats)) - 1) & ((board.empty() & even_rows) | playable);
        if (!Connect4::has_four(board.mine | (reachable & ~column) | below)) return -1;
    }
    return no_bound;
}

}  // namespace taikai::solver::four

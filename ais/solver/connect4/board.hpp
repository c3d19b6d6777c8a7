// Connect Four as the solver sees it. It never enters a position in which the side to move can win at once, so it
// need never look for four in a row: it only tracks threats, the empty cells that would complete one.
#pragma once

#include <taikai/games/connect4.hpp>

#include "../cpu.hpp"

namespace taikai::solver::four {

inline constexpr Bits bottom_row = Connect4::bottom_row;
inline constexpr Bits all_cells = Connect4::board;
inline constexpr Bits odd_rows = bottom_row * 0b010101;  // counted from 1 at the bottom
inline constexpr Bits even_rows = odd_rows << 1;

// The cells, empty or not, that would give these stones four in a row.
constexpr Bits completions(Bits stones) {
    const auto along = [stones](int step) {
        const Bits pairs = stones & stones >> step;
        const Bits two_ahead = pairs >> step;
        const Bits two_behind = pairs << 2 * step;
        return (two_ahead & (stones >> 3 * step | stones << step)) |
               (two_behind & (stones << 3 * step | stones >> step));
    };
    return (stones << 1 & stones << 2 & stones << 3) | along(6) | along(7) | along(8);
}

// The score of the side to move if it wins with this stone; each later stone of its own makes that one less.
constexpr int win_at_once(int empties) { return (empties + 1) / 2; }

// Identifies a position: the sum sets a marker above each column's stones.
struct Key {
    Bits bits;

    bool operator==(const Key&) const = default;
    Bits hash() const { return bits * 0x9e3779b97f4a7c15; }
};

// A move is the number of a cell's bit.
struct Board {
    static constexpr int point = 1024;  // above every evaluation

    Bits mine;  // the stones of the side to move
    Bits stones;
    Bits their_threats;

    static Board from(Bits mine, Bits stones) {
        return {mine, stones, completions(mine ^ stones) & all_cells & ~stones};
    }

    operator Key() const { return {mine + stones + bottom_row}; }
    Bits theirs() const { return mine ^ stones; }
    Bits empty() const { return all_cells & ~stones; }
    Bits playable() const { return (stones + bottom_row) & all_cells; }
    Board after(int cell) const { return from(theirs(), stones | bit(cell)); }

    // Those that do not let the opponent win at once.
    Bits moves() const {
        const Bits blocks = playable() & their_threats;
        if ((blocks & (blocks - 1)) != 0) return 0;
        return (blocks != 0 ? blocks : playable()) & ~(their_threats >> 1);
    }
    // When there are no such moves.
    int final_score() const { return -win_at_once(count(empty()) - 1); }

    static Bits likely_best(Bits cells) {
        constexpr Bits centre = Connect4::column_cells(3);
        constexpr Bits middle = centre | centre << 7 | centre >> 7;
        return preferring(preferring(preferring(cells, centre), middle), middle << 7 | middle >> 7);
    }
};

}  // namespace taikai::solver::four

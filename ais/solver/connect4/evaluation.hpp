// Guesses about Connect Four positions and moves.
#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>

#include "board.hpp"

namespace taikai::solver::four {

// How many of the 69 possible fours pass through each cell.
inline constexpr auto lines_through = [] {
    std::array<std::uint8_t, 64> lines{};
    for (const unsigned step : {1, 6, 7, 8}) {
        for (unsigned start = 0; start + 3 * step < 49; ++start) {
            const Bits line = (1 | Bits{1} << step | Bits{1} << 2 * step | Bits{1} << 3 * step) << start;
            if ((line & all_cells) != line) continue;
            for (unsigned i = 0; i < 4; ++i) ++lines[start + i * step];
        }
    }
    return lines;
}();

// As the board fills, the first player tends to get the odd rows and the second the even ones.
constexpr Bits rows_of_mover(int empties) { return empties % 2 == 0 ? odd_rows : even_rows; }

// Central stones count, and a threat as much as a good stone, or three if it is in a row that its owner will get.
inline int evaluate(Board board) {
    const auto worth = [&board](Bits stones, Bits rows) {
        const Bits threats = completions(stones) & board.empty();
        int sum = 10 * count(threats) + 20 * count(threats & rows);
        for (; stones != 0; stones &= stones - 1) sum += lines_through[static_cast<unsigned>(lowest(stones))];
        return sum;
    };
    const Bits my_rows = rows_of_mover(count(board.empty()));
    return worth(board.mine, my_rows) - worth(board.theirs(), ~my_rows);
}

struct Evaluation {
    int operator()(Board board) const { return evaluate(board); }
};

// How good a move looks. The weights come from a search for the fewest nodes on seeded random positions.
inline int promise_at_a_glance(Board after, int cell, Bits my_rows) {
    const Bits threats = after.their_threats;
    const Bits replies = after.moves();
    if (replies == 0) return 1000;
    const bool wasted = (threats & after.playable()) != 0;  // it is blocked at once
    const bool stacked = (threats & threats >> 1) != 0;     // blocking the lower one uncovers the upper
    const int place = lines_through[static_cast<unsigned>(cell)] + cell % 7 - 2 * std::abs(cell / 7 - 3);
    return 34 * count(threats) + 2 * count(threats & my_rows) + (stacked ? 32 : 0) - (wasted ? 16 : 0) + 2 * place -
           4 * count(replies);
}

}  // namespace taikai::solver::four

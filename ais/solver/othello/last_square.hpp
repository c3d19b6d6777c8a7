// The score with one empty square left, found without playing the move.
#pragma once

#include <array>
#include <cstdint>

#include "board.hpp"

namespace taikai::solver::reversi {

// [place][my discs]: how many discs a move turns over in a line that is otherwise full.
inline constexpr auto flips_in_full_line = [] {
    std::array<std::array<std::uint8_t, 256>, 8> table{};
    for (unsigned place = 0; place < 8; ++place) {
        for (unsigned mine = 0; mine < 256; ++mine) {
            const unsigned above = mine >> (place + 1);
            const unsigned below = mine & ((1U << place) - 1);
            const int up = above == 0 ? 0 : std::countr_zero(above);
            const int down = below == 0 ? 0 : static_cast<int>(place - std::bit_width(below));
            table[place][mine] = static_cast<std::uint8_t>(up + down);
        }
    }
    return table;
}();

inline constexpr auto diagonals_through = [] {
    std::array<std::array<Bits, 2>, 64> table{};
    for (unsigned square = 0; square < 64; ++square) {
        for (unsigned other = 0; other < 64; ++other) {
            if (square % 8 + other / 8 == other % 8 + square / 8) table[square][0] |= Bits{1} << other;
            if (square % 8 + square / 8 == other % 8 + other / 8) table[square][1] |= Bits{1} << other;
        }
    }
    return table;
}();

inline int last_flip_count(Bits mine, unsigned square) {
    constexpr Bits column_a = ~not_column_a;
    const auto& by_column = flips_in_full_line[square % 8];
    const auto& by_row = flips_in_full_line[square / 8];
    // Each product gathers one line into the top byte.
    return by_column[mine >> (square & 56) & 255] + by_row[(mine >> square % 8 & column_a) * 0x0102040810204080 >> 56] +
           by_column[(mine & diagonals_through[square][0]) * column_a >> 56] +
           by_column[(mine & diagonals_through[square][1]) * column_a >> 56];
}

inline int score_at_last_square(Bits mine, Bits theirs) {
    const auto square = static_cast<unsigned>(lowest(~(mine | theirs)));
    const int lead = 2 * count(mine) - 63;
    if (const int flipped = last_flip_count(mine, square); flipped != 0) return lead + 2 * flipped + 1;
    if (const int flipped = last_flip_count(theirs, square); flipped != 0) return lead - 2 * flipped - 1;
    return lead > 0 ? lead + 1 : lead - 1;
}

}  // namespace taikai::solver::reversi

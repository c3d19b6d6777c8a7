// Othello as the solver sees it: two bitboards, which fit in registers, and no side to move.
#pragma once

#include "../cpu.hpp"

namespace taikai::solver::reversi {

inline constexpr Bits corners = 0x8100000000000081;
inline constexpr Bits x_squares = 0x0042000000004200;
inline constexpr Bits edges = 0xff818181818181ff;
inline constexpr Bits not_column_a = 0xfefefefefefefefe;
inline constexpr Bits not_column_h = 0x7f7f7f7f7f7f7f7f;

inline constexpr int below_all_scores = -66;

// These squares and their neighbours.
constexpr Bits around(Bits squares) {
    const Bits row = squares | (squares << 1 & not_column_a) | (squares >> 1 & not_column_h);
    return row | row << 8 | row >> 8;
}

// The quadrants with an odd number of empty squares. Moving there first tends to win the last move in each.
constexpr Bits odd_quadrants(Bits empty) {
    empty ^= empty >> 1;
    empty ^= empty >> 2;
    empty ^= empty >> 8;
    empty ^= empty >> 16;
    return (empty & 0x0000001100000011) * 0x0f0f0f0f;
}

template <class Cpu>
struct Board {
    static constexpr int point = network::disc;

    Bits mine;  // the discs of the side to move
    Bits theirs;

    bool operator==(const Board& that) const { return ((mine ^ that.mine) | (theirs ^ that.theirs)) == 0; }
    Bits hash() const {
        const Bits mixed = mine * 0x9e3779b97f4a7c15 + std::rotl(theirs, 32) * 0xbf58476d1ce4e5b9;
        return (mixed ^ mixed >> 32) * 0x94d049bb133111eb;
    }

    Bits empty() const { return ~(mine | theirs); }
    Bits moves() const { return Cpu::moves(mine, theirs); }
    Bits flips(int square) const { return Cpu::flips(mine, theirs, square); }
    Board passed() const { return {theirs, mine}; }
    Board after(int square, Bits flipped) const { return {theirs ^ flipped, mine ^ flipped ^ bit(square)}; }
    Board after(int square) const { return after(square, flips(square)); }

    // Playing next to an empty corner tends to give it away.
    Bits by_empty_corners() const { return around(empty() & corners) & ~corners; }
    Bits likely_best(Bits squares) const { return preferring(preferring(squares, corners), ~by_empty_corners()); }

    // If the game ends here. The empty squares go to the winner.
    int final_score() const {
        const int lead = count(mine) - count(theirs);
        if (lead == 0) return 0;
        return lead > 0 ? lead + count(empty()) : lead - count(empty());
    }
};

}  // namespace taikai::solver::reversi

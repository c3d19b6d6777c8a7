// What the champion's table keeps about a position.
#pragma once

#include "../solver/table.hpp"
#include "midgame.hpp"

namespace taikai::champion {

// Unlike the solver's, it may stand for two positions, so a stored move is checked before it is played.
struct HashKey {
    Bits bits;

    bool operator==(const HashKey&) const = default;
    Bits hash() const { return bits; }
};

struct Memory {
    static constexpr std::uint8_t no_move = 255;
    enum Bound : std::uint8_t { lower = 1, upper = 2, exact = lower | upper };

    std::int16_t value = 0;
    std::uint8_t bound = 0;
    std::uint8_t depth = 0;
    std::uint8_t move = no_move;
    std::uint8_t worth = 0;

    static Memory of(int value, int move, int depth, int alpha, int beta) {
        const Bound bound = value <= alpha ? upper : value >= beta ? lower : exact;
        return {static_cast<std::int16_t>(value), bound, static_cast<std::uint8_t>(depth),
                static_cast<std::uint8_t>(move)};
    }

    bool decides(int wanted_depth, int alpha, int beta) const {
        if (depth < wanted_depth) return false;
        return ((bound & lower) != 0 && value >= beta) || ((bound & upper) != 0 && value <= alpha);
    }
    bool has_move_among(Bits moves) const { return move != no_move && (moves & bit(move)) != 0; }
};

using MemoryTable = solver::Table<HashKey, std::uint32_t, Memory>;

}  // namespace taikai::champion

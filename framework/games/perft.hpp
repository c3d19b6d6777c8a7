#pragma once

#include <taikai/games/game.hpp>

namespace taikai {

// The number of move sequences of exactly `depth` plies. A pass is a ply.
template <Game G>
std::uint64_t perft(const G& position, int depth) {
    if (depth == 0) return 1;
    const MoveList moves = position.moves();
    if (depth == 1) return moves.size();
    std::uint64_t count = 0;
    for (const Move move : moves) count += perft(after(position, move), depth - 1);
    return count;
}

}  // namespace taikai

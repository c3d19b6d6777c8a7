#pragma once

#include <taikai/games/next_moves.hpp>
#include <taikai/match/legal_list.hpp>
#include <taikai/players/turn_buffer.hpp>

namespace taikai {

// All that a referee lends one player. The other player has its own, and the referee reads back only the work,
// so whatever a plugin writes here, or past it, harms only itself.
template <Game G>
struct LentMemory {
    LentMemory() {
        buffer.pose(&position, {}, history);
        buffer.turn.start = &start;
    }

    // `history` must already hold the game's first `plies` moves.
    void show(const G& now, MoveSet move_set, std::size_t plies) {
        position = now;
        buffer.turn.legal = legal.of(move_set.moves);
        buffer.turn.legal_count = move_set.count;
        buffer.turn.history_count = plies;
    }

    G start;
    G position;
    LegalList<G> legal;
    std::array<Move, G::max_plies> history{};
    TurnBuffer buffer;  // last, since it is what a player writes to
};

}  // namespace taikai

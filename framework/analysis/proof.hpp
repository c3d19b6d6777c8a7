// Perfect play's values in a game that is too large to list, from an AI that proves them.
#pragma once

#include <taikai/analysis/player_pool.hpp>

namespace taikai {

// The game's solver, which takes as long as it needs. Without one it is a bundled exact search, which gives up
// after `most_nodes`. Nothing if there is neither.
std::optional<Entrant> find_prover(const Position& game, const Catalog& catalog, std::uint64_t most_nodes);
inline bool is_solver(const Entrant& prover) { return prover.ai.has_flag(TAIKAI_SOLVER); }

struct Proof {
    int value = 0;  // the final score under perfect play, for the side to move
    Move best_move = no_move;
};

// Nothing unless the prover says that it has solved the position. The game must not be over, nor a pass forced.
std::optional<Proof> prove(RemotePlayer& prover, const Line& line);
// The value after each move, for the side that makes it. Empty unless all are proven.
std::vector<int> prove_move_values(RemotePlayer& prover, const Line& line);

}  // namespace taikai

// An AI's choices, held against perfect play.
#pragma once

#include <taikai/analysis/player_pool.hpp>
#include <taikai/analysis/positions.hpp>

namespace taikai {

struct AuditPlan {
    Entrant entrant;
    std::optional<Entrant> prover;  // see proof.hpp; needed unless knows_answers() holds for every position
    PositionSet set;
    bool whole_game = false;  // the set is all_positions()
    std::size_t samples = 0;  // moves asked for, where the AI gives no probabilities
    std::uint64_t seed = 1;
};

// Values are final scores under perfect play, for the side to move: see as_final_score().
struct AuditedMove {
    Move move = no_move;
    double chance = 0;
    int value = 0;
};

struct Mistake {
    Line line;
    int value = 0;
    std::vector<Move> best_moves;
    std::vector<AuditedMove> wrong_moves;  // those that the AI may play, the worst first
    std::optional<bool> reachable;         // whether its own play can lead here; known only for the whole game

    bool changes_outcome() const;
};

struct Audit {
    std::string ai;
    Position game;
    std::size_t positions = 0;
    std::size_t optimal = 0;        // those in which every move it may play has the best value
    std::size_t keeps_outcome = 0;  // those in which none turns a win or a draw into something less
    std::size_t trivial = 0;        // those in which all moves have the same value
    std::size_t sampled = 0;        // those in which it gave no probabilities
    std::size_t samples = 0;
    std::size_t stated = 0;    // those whose values came from the file
    std::size_t unproven = 0;  // left out, because the prover gave up
    // By side: whether it never loses, from the start, against any opponent. Known only for the whole game.
    std::array<std::optional<bool>, 2> never_loses;
    std::vector<Mistake> mistakes;  // the most telling first
    std::vector<std::string> warnings;
    Unanswered unanswered;
};

// Those of a small game in which there is a move to choose.
PositionSet all_positions(const Position& game);
// In a small game, and where a file states the score of every move.
bool knows_answers(const TestPosition& position);

Audit run_audit(const AuditPlan& plan, const PoolOptions& options);

}  // namespace taikai

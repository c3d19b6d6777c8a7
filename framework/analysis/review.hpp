// A played game, held against perfect play as far back as it can be solved.
#pragma once

#include <taikai/analysis/player_pool.hpp>
#include <taikai/match/record.hpp>

namespace taikai {

// Values are final scores under perfect play, for the side that moves: see as_final_score().
struct ReviewedMove {
    Position before;
    Move move = no_move;
    bool opening = false;             // the tournament played it, not the AI
    std::optional<int> value_before;  // if it was solved
    std::optional<int> value_after;
    std::vector<Move> best_moves;  // all of them in a small game, otherwise one

    // The AI's own move turned a win or a draw into something less.
    bool changes_outcome() const;
};

struct Review {
    std::vector<ReviewedMove> moves;
    std::size_t solved_from = 0;  // every move from this index on has its values
    // The loser's first and last solved moves that turned a win or a draw into a loss. They differ if the
    // winner gave the game back in between. A forfeited game has neither.
    std::optional<std::size_t> first_losing_move;
    std::optional<std::size_t> last_losing_move;
    Unanswered unanswered;
};

// A small game needs no prover (see proof.hpp). In the others it works backwards from the end, until the opening or
// the options' deadline.
Review review_game(const GameRecord& game, const std::optional<Entrant>& prover, const PoolOptions& options);
// The same with a bundled prover, which gets `time`.
Review review_in_time(const GameRecord& game, Micros time, PoolOptions options);

}  // namespace taikai

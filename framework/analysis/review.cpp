#include "review.hpp"

#include <taikai/analysis/game_graph.hpp>

namespace taikai {
namespace {

void solve_from_table(ReviewedMove& move) {
    move.value_before = perfect_value(move.before);
    const GameMoves moves = move.before.moves();
    const std::vector<int> values = perfect_move_values(move.before);
    for (std::size_t i = 0; i < moves.size(); ++i)
        if (values[i] == move.value_before) move.best_moves.push_back(moves[i]);
}

Unanswered solve_backwards(const Line& played, const Entrant& solver, const PoolOptions& options,
                           std::vector<ReviewedMove>& moves) {
    std::vector<PoolTask> tasks;
    Line line(played.start);
    for (ReviewedMove& move : moves) {
        const auto solve = [&move, line](RemotePlayer& player) {
            const Answer answer = player.ask(fresh_question(player, line, 0));
            if (!answer.value() || (answer.work.flags & TAIKAI_SOLVED) == 0) return;
            move.value_before = as_final_score(line.start, answer.work.value);
            move.best_moves = {answer.move};
        };
        if (!line.position.must_pass() && !move.opening) tasks.push_back({&solver, solve});
        line.play(move.move);
    }
    std::ranges::reverse(tasks);
    return run_tasks(tasks, options);
}

// Gives each move the value of the position after it, and drops what lies before a gap.
void chain_values(const Position& last, Review& review) {
    std::optional<int> next;
    if (last.survey().is_small) next = perfect_value(last);
    else if (last.is_over()) next = last.final_score();
    review.solved_from = review.moves.size();
    for (std::size_t i = review.moves.size(); i-- > 0;) {
        ReviewedMove& move = review.moves[i];
        if (next) move.value_after = value_for_side(move.before.side(), move.before.after(move.move), *next);
        if (!next || move.before.must_pass()) {
            move.value_before = move.value_after;
            move.best_moves.clear();
        }
        next = move.value_before;
        if (next) review.solved_from = i;
    }
}

}  // namespace

bool ReviewedMove::changes_outcome() const {
    return !opening && value_before && value_after && sign_of(*value_after) < sign_of(*value_before);
}

Review review_game(const GameRecord& game, const std::optional<Entrant>& solver, const PoolOptions& options) {
    Review review;
    Position position = game.line.start;
    for (const Move move : game.line.moves) {
        review.moves.push_back({position, move, review.moves.size() < game.opening_plies});
        if (position.survey().is_small) solve_from_table(review.moves.back());
        position.play(move);
    }
    if (solver && !position.survey().is_small && position.is_over())
        review.unanswered = solve_backwards(game.line, *solver, options, review.moves);
    chain_values(position, review);
    if (game.fault || game.outcome == Outcome::draw) return review;

    const int loser = game.outcome == Outcome::first_wins ? 1 : 0;
    for (std::size_t i = review.solved_from; i < review.moves.size(); ++i) {
        const ReviewedMove& move = review.moves[i];
        if (move.before.side() != loser || !move.changes_outcome() || *move.value_after >= 0) continue;
        review.first_losing_move = review.first_losing_move.value_or(i);
        review.last_losing_move = i;
    }
    return review;
}

}  // namespace taikai

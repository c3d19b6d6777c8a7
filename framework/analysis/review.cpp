#include "review.hpp"

#include <taikai/analysis/game_graph.hpp>
#include <taikai/analysis/proof.hpp>

namespace taikai {
namespace {

void solve_from_table(ReviewedMove& move) {
    move.value_before = perfect_value(move.before);
    const GameMoves moves = move.before.moves();
    const std::vector<int> values = perfect_move_values(move.before);
    for (std::size_t i = 0; i < moves.size(); ++i)
        if (values[i] == move.value_before) move.best_moves.push_back(moves[i]);
}

Unanswered solve_backwards(const Line& played, const Entrant& prover, const PoolOptions& options,
                           std::vector<ReviewedMove>& moves) {
    std::vector<PoolTask> tasks;
    Line line(played.start);
    for (ReviewedMove& move : moves) {
        const auto solve = [&move, line](RemotePlayer& player) {
            const std::optional<Proof> proof = prove(player, line);
            if (!proof) return;
            move.value_before = proof->value;
            move.best_moves = {proof->best_move};
        };
        if (!line.position.must_pass() && !move.opening) tasks.push_back({&prover, solve});
        line.play(move.move);
    }
    std::ranges::reverse(tasks);
    return run_tasks(tasks, options);
}

// Gives each move the value of the position after it, and drops what lies before a gap.
void chain_values(const Position& last, bool is_listed, Review& review) {
    std::optional<int> next;
    if (is_listed) next = perfect_value(last);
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

Review review_game(const GameRecord& game, const std::optional<Entrant>& prover, const PoolOptions& options) {
    Review review;
    const bool is_listed = has_perfect_values(game.line.start);
    Position position = game.line.start;
    for (const Move move : game.line.moves) {
        review.moves.push_back({position, move, review.moves.size() < game.opening_plies});
        if (is_listed) solve_from_table(review.moves.back());
        position.play(move);
    }
    if (prover && !is_listed && game.line.position.is_over())
        review.unanswered = solve_backwards(game.line, *prover, options, review.moves);
    chain_values(game.line.position, is_listed, review);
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

Review review_in_time(const GameRecord& game, Micros time, PoolOptions options) {
    if (game.fault || has_perfect_values(game.line.start) || time == Micros(0))
        return review_game(game, std::nullopt, {});
    constexpr std::uint64_t endless_nodes = std::uint64_t{1} << 53;  // the time is the limit
    static const Catalog catalog;
    const std::optional<Entrant> prover = find_prover(game.line.start, catalog, endless_nodes);
    options.deadline = Clock::now() + time;
    return review_game(game, prover, options);
}

}  // namespace taikai

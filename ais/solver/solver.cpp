#include "solver.hpp"

#include <algorithm>
#include <limits>

#include <taikai/sdk/search/ordering.hpp>

namespace taikai::solver {
namespace {

// What a guess may take when the turn has no budget: a few hundredths of a second.
constexpr std::uint64_t nodes_for_a_guess = 300'000;

void report_proof(const Position& position, Turn& turn, double value) {
    turn.report_value(value);
    turn.report_depth(position.empties());
    turn.work().flags |= TAIKAI_SOLVED | TAIKAI_TO_END;
}

}  // namespace

Solver::Solver(const Position& game, const Settings& settings)
    : settings_(settings), engine_(game.visit([&](const auto& start) {
          return make_engine(start, {meter_, settings.table_bytes, settings.use_vectors});
      })) {}

Move Solver::choose(const Position& position, Turn& turn) {
    meter_ = Meter();
    const std::optional<Move> proved = prove(position, turn);
    const Move move = proved ? *proved : guess(position, turn);
    report_counters(turn);
    return move;
}

bool Solver::scores(const Position& position, Turn& turn, std::span<double> values) {
    if (position.empties() > settings_.max_empties) return false;
    meter_ = Meter();
    engine_->forget(position);
    bool proved = true;
    try {
        std::ranges::transform(turn.legal(), values.begin(), [&](Move move) {
            const std::uint64_t left = turn.node_limit().value_or(Meter::unlimited) - meter_.nodes;
            meter_.limit(turn, meter_.nodes + std::min(left, settings_.max_nodes), turn.deadline());
            if (turn.time_limit()) engine_->touch_tables();
            return -engine_->value(position.after(move));
        });
        report_proof(position, turn, std::ranges::max(values));
    } catch (const OutOfBudget&) {
        proved = false;
    }
    report_counters(turn);
    return proved;
}

// An unfinished proof tells nothing, so it gets only three quarters of the budget.
std::optional<Move> Solver::prove(const Position& position, Turn& turn) {
    if (position.empties() > settings_.max_empties) return std::nullopt;
    const auto deadline =
        turn.time_limit() ? Turn::Clock::now() + *turn.time_limit() / 4 * 3 : Turn::Clock::time_point::max();
    meter_.limit(turn, std::min(settings_.max_nodes, turn.node_limit().value_or(Meter::unlimited) / 4 * 3), deadline);
    engine_->forget(position);
    try {
        if (turn.time_limit()) engine_->touch_tables();
        const int value = engine_->value(position);
        const Move move = move_that_reaches(position, value);
        report_proof(position, turn, value);
        return move;
    } catch (const OutOfBudget&) {
        return std::nullopt;
    }
}

// The table nearly always has the move and its proof, so this is cheap.
Move Solver::move_that_reaches(const Position& position, int value) {
    MoveList moves = position.moves();
    search::move_to_front(moves, engine_->known_move(position));
    // If no other does, the last must.
    return *std::find_if(moves.begin(), moves.end() - 1,
                         [&](Move move) { return engine_->probe(position.after(move), -value) <= -value; });
}

// Iterative deepening. The first round only evaluates, so it finishes under any budget.
Move Solver::guess(const Position& position, Turn& turn) {
    const std::uint64_t max_nodes =
        turn.has_budget() ? turn.node_limit().value_or(Meter::unlimited) : meter_.nodes + nodes_for_a_guess;
    meter_.limit(turn, max_nodes, turn.deadline());
    MoveList moves = position.moves();
    ++meter_.nodes;
    try {
        for (int depth = 1; depth <= (moves.size() > 1 ? position.empties() : 1); ++depth) {
            const std::uint64_t nodes_before = meter_.nodes;
            double best = -std::numeric_limits<double>::infinity();
            Move best_move = no_move;
            for (const Move move : moves) {
                const double value = -engine_->estimate(position.after(move), depth - 1, -best);
                if (value <= best) continue;
                best = value;
                best_move = move;
            }
            search::move_to_front(moves, best_move);
            turn.report_value(best);
            turn.report_depth(depth);
            turn.work().visited = 1 + meter_.nodes - nodes_before;
        }
    } catch (const OutOfBudget&) {
        return moves.front();
    }
    return moves.front();
}

void Solver::report_counters(Turn& turn) const {
    taikai_work& work = turn.work();
    meter_.report(work);
    work.counters[0] += meter_.static_bounds;
    work.counters[1] += (work.flags & TAIKAI_SOLVED) != 0 ? 1 : 0;
}

}  // namespace taikai::solver

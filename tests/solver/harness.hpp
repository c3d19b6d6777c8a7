#pragma once

#include <solver/solver.hpp>
#include <vector>

namespace taikai::test {

struct SolverBudget {
    std::uint64_t nodes = 0;
    std::int64_t time_us = 0;
    std::uint32_t stop = 0;
};

struct SolverAnswer {
    Move move = no_move;
    std::vector<double> scores;  // empty if there are none
    taikai_work work{};

    bool solved() const { return (work.flags & TAIKAI_SOLVED) != 0; }
};

template <class Ask>
SolverAnswer with_turn(const Position& position, const SolverBudget& budget, Ask ask) {
    SolverAnswer answer;
    const MoveList legal = position.moves();
    const taikai_turn raw{.legal_count = static_cast<std::uint32_t>(legal.size()),
                          .legal = legal.data(),
                          .time_us = budget.time_us,
                          .node_limit = budget.nodes,
                          .stop = &budget.stop,
                          .work = &answer.work};
    Random random(1);
    Turn turn(raw, random);
    ask(turn, answer);
    return answer;
}

inline SolverAnswer chosen(solver::Solver& solver, const Position& position, const SolverBudget& budget = {}) {
    return with_turn(position, budget,
                     [&](Turn& turn, SolverAnswer& answer) { answer.move = solver.choose(position, turn); });
}

inline SolverAnswer scored(solver::Solver& solver, const Position& position, const SolverBudget& budget = {}) {
    return with_turn(position, budget, [&](Turn& turn, SolverAnswer& answer) {
        answer.scores.resize(turn.legal().size());
        if (!solver.scores(position, turn, answer.scores)) answer.scores.clear();
    });
}

// A position of seeded play in which the side to move has a real move. Where it can, play avoids ending the game.
inline Position random_position(const Position& start, int empties, Random& random) {
    for (Position position = start;; position = start) {
        while (!position.is_over() && (position.empties() > empties || position.must_pass())) {
            MoveList lasting;
            for (const Move move : position.moves())
                if (!position.after(move).is_over()) lasting.push_back(move);
            position.play(lasting.empty() ? random.pick(position.moves()) : random.pick(lasting));
        }
        if (!position.is_over()) return position;
    }
}

}  // namespace taikai::test

// How a Monte Carlo tree search tells the lab its steps. abi/mcts.h gives their order and meaning.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>

#include <taikai/abi/mcts.h>

namespace taikai {

// Points are 1 for a win, 0.5 for a draw and 0 for a loss, for the player whose move led to the node.
class MctsTrace {
public:
    // Tells nobody, so that choose() can run the same code.
    MctsTrace() = default;
    explicit MctsTrace(const taikai_mcts_sink& sink) : sink_(&sink) {}

    // One of the moves that the next descend() chooses among.
    void weigh(taikai_move move, double mean, double bonus, double sum) const {
        send(TAIKAI_MCTS_WEIGH, [&](taikai_mcts_step& step) {
            step.move = move;
            step.value = mean;
            step.bonus = bonus;
            step.sum = sum;
        });
    }
    // One that it will not choose, whatever its figures.
    void rule_out(taikai_move move) const { weigh(move, 0, 0, -std::numeric_limits<double>::infinity()); }

    // Give `exploration` if the bonuses were UCB1's, and the lab shows their formula.
    void descend(taikai_move move, std::optional<double> exploration = std::nullopt) const {
        send(TAIKAI_MCTS_DESCEND, [&](taikai_mcts_step& step) {
            step.move = move;
            step.exploration = exploration.value_or(0);
            if (exploration) step.flags = TAIKAI_MCTS_UCB1;
        });
    }

    // `is_known` if nothing had to be played out.
    void result(double points, bool is_known = false) const {
        send(TAIKAI_MCTS_RESULT, [&](taikai_mcts_step& step) {
            step.value = points;
            if (is_known) step.flags = TAIKAI_MCTS_KNOWN;
        });
    }

    // The figures of the path's node at `ply`, once it has the result. `proof` is 0 or one of TAIKAI_MCTS_PROVEN_*.
    void update(std::size_t ply, std::int64_t visits, double mean, std::uint32_t proof = 0) const {
        send(TAIKAI_MCTS_UPDATE, [&](taikai_mcts_step& step) {
            step.ply = static_cast<std::uint32_t>(ply);
            step.visits = static_cast<std::uint32_t>(visits);
            step.value = mean;
            step.flags = proof;
        });
    }

    // The search ends because its time or its nodes ran out.
    void spent() const {
        send(TAIKAI_MCTS_SPENT, [](taikai_mcts_step& /*step*/) {});
    }

private:
    template <class Fill>
    void send(std::uint32_t kind, Fill fill) const {
        if (sink_ == nullptr) return;
        taikai_mcts_step step{};
        step.size = sizeof(taikai_mcts_step);
        step.kind = kind;
        fill(step);
        sink_->step(sink_->host, &step);
    }

    const taikai_mcts_sink* sink_ = nullptr;
};

}  // namespace taikai

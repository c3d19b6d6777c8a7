// A user's Monte Carlo search of one ply. Unlike the bundled one, it weighs untried moves too, with a bonus of its own.
#include <taikai/sdk/ai.hpp>

namespace {

class Bandit {
public:
    explicit Bandit(const taikai::Params& params) : defect_(params.text("defect")) {}

    taikai::Move choose(const taikai::AnyPosition& position, taikai::Turn& turn) {
        return trace_mcts(position, turn, {});
    }

    taikai::Move trace_mcts(const taikai::AnyPosition& position, taikai::Turn& turn, const taikai::MctsTrace& trace) {
        misbehave(turn, trace);
        std::vector<Arm> arms;
        arms.reserve(turn.legal().size());
        for (const taikai::Move move : turn.legal()) arms.push_back({move});
        for (int round = 1; round <= 20; ++round) {
            for (const Arm& arm : arms) trace.weigh(arm.move, arm.mean(), arm.bonus(), arm.sum());
            Arm& arm = *std::ranges::max_element(arms, {}, &Arm::sum);
            trace.descend(arm.move);
            const taikai::AnyPosition next = taikai::after(position, arm.move);
            const int result = next.is_over() ? std::clamp(next.final_score(), -1, 1) : next.playout(turn.random()());
            const double points = (1 + (next.side() == position.side() ? result : -result)) / 2.0;
            trace.result(points, next.is_over());
            arm.points += points;
            ++arm.visits;
            trace.update(1, arm.visits, arm.mean());
            trace.update(0, round, 0.5);
        }
        return std::ranges::max_element(arms, {}, &Arm::mean)->move;
    }

private:
    struct Arm {
        taikai::Move move = 0;
        int visits = 0;
        double points = 0;

        double mean() const { return points / std::max(visits, 1); }
        double bonus() const { return visits > 0 ? 1.0 / visits : std::numeric_limits<double>::infinity(); }
        double sum() const { return mean() + bonus(); }
    };

    void misbehave(taikai::Turn& turn, const taikai::MctsTrace& trace) const {
        if (defect_ == "illegal") trace.descend(999);
        if (defect_ == "scale") trace.result(-1);
        if (defect_ == "early") trace.update(0, 1, 0.5);
        if (defect_ == "deep") {
            trace.result(1);
            trace.update(1, 1, 1);
        }
        while (defect_ == "endless" && !turn.stop_requested()) trace.rule_out(turn.legal().front());
    }

    std::string defect_;
};

}  // namespace

TAIKAI_EXPORT(taikai::ai<Bandit>({
    .name = "bandit",
    .description = "Plays the move with the best mean",
    .kind = taikai::Kind::search,
    .params = {taikai::param::choice("defect", "none", "none illegal scale early deep endless", "What it gets wrong")},
}))

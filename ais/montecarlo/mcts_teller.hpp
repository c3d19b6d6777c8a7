// Tells the lab what Monte Carlo tree search does. It only reads the tree, so watching changes no move.
#pragma once

#include <taikai/sdk/mcts_trace.hpp>

#include "mcts_tree.hpp"

namespace taikai::montecarlo {

class Teller {
public:
    explicit Teller(const MctsTrace& trace) : trace_(trace) {}

    // Before `child` is visited, so the figures are those that it was chosen by.
    template <class Node>
    [[gnu::noinline]] void chose(const Node& parent, const Node& child, float exploration) const {
        if (child.visits == 0) return trace_.descend(child.move);
        const float weight = bonus_weight(parent, exploration);
        for (const Node& each : parent.children()) {
            if (each.proof < 0) trace_.rule_out(each.move);
            else trace_.weigh(each.move, each.merit - 1, weight * each.uncertainty, each.upper_bound(weight) - 1);
        }
        trace_.descend(child.move, exploration);
    }

    [[gnu::noinline]] void result(int outcome, bool is_known) const { trace_.result(points(outcome), is_known); }

    template <class Node>
    [[gnu::noinline]] void updated(const Node& node, std::size_t ply) const {
        const double mean = static_cast<double>(node.total) / node.visits;
        trace_.update(ply, node.visits, points(mean), node.proven() ? proof_flag(node.proof) : 0);
    }

    void spent() const { trace_.spent(); }

private:
    static double points(double result) { return (result + 1) / 2; }
    static std::uint32_t proof_flag(int proof) {
        if (proof == 0) return TAIKAI_MCTS_PROVEN_DRAW;
        return proof > 0 ? TAIKAI_MCTS_PROVEN_WIN : TAIKAI_MCTS_PROVEN_LOSS;
    }

    const MctsTrace& trace_;
};

// In its place when nobody watches, so that telling costs nothing.
struct Silent {
    template <class Node>
    static void chose(const Node& /*parent*/, const Node& /*child*/, float /*exploration*/) {}
    static void result(int /*outcome*/, bool /*is_known*/) {}
    template <class Node>
    static void updated(const Node& /*node*/, std::size_t /*ply*/) {}
    static void spent() {}
};

}  // namespace taikai::montecarlo

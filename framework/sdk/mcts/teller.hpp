// Tells the lab what Monte Carlo tree search does. It only reads the tree, so watching changes no move.
#pragma once

#include <taikai/sdk/mcts_trace.hpp>

namespace taikai::mcts {

class Teller {
public:
    explicit Teller(const MctsTrace& trace) : trace_(trace) {}

    // Before a child is visited, so the figures are those that it was chosen by.
    template <class Node, class TermsOf>
    [[gnu::noinline]] void weighed(const Node& parent, TermsOf terms_of) const {
        for (const Node& child : parent.children()) {
            const auto [mean, bonus] = terms_of(child);
            if (child.is_lost()) trace_.rule_out(child.move);
            else trace_.weigh(child.move, mean, bonus, mean + bonus);
        }
    }

    // `exploration` is for UCB1 alone.
    void descended(taikai_move move, std::optional<double> exploration = std::nullopt) const {
        trace_.descend(move, exploration);
    }

    void result(double outcome, bool is_known) const { trace_.result(points(outcome), is_known); }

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
    static void weighed(const auto& /*parent*/, const auto& /*terms_of*/) {}
    static void descended(taikai_move /*move*/, std::optional<double> /*exploration*/ = std::nullopt) {}
    static void result(double /*outcome*/, bool /*is_known*/) {}
    template <class Node>
    static void updated(const Node& /*node*/, std::size_t /*ply*/) {}
    static void spent() {}
};

}  // namespace taikai::mcts

// Monte Carlo tree search (UCT). Playouts go where they promise most, and results that are certain
// are passed up the tree as proofs, so it never walks into a loss that it has seen.
#pragma once

#include <tuple>

#include "flat.hpp"
#include "mcts_teller.hpp"

namespace taikai::montecarlo {

template <PositionType G>
class Mcts {
public:
    static constexpr bool plays_any_game = true;

    explicit Mcts(const Params& params)
        : playouts_(params.integer("playouts")), exploration_(static_cast<float>(params.real("exploration"))) {}

    Move choose(const G& position, Turn& turn) { return decide(position, turn, Silent()); }
    Move trace_mcts(const G& position, Turn& turn, const MctsTrace& trace) {
        return decide(position, turn, Teller(trace));
    }

    // A move that was never tried scores 0.
    bool scores(const G& position, Turn& turn, std::span<double> out) {
        run(position, turn, Silent());
        const std::span<Node> children = root_.children();
        std::ranges::transform(turn.legal(), out.begin(),
                               [&](Move move) { return std::ranges::find(children, move, &Node::move)->mean(); });
        return root_.visits > 0;
    }

private:
    using Node = TreeNode<G>;
    static constexpr std::size_t deepest_ply =
        is_any_position<G> ? 4096 : TAIKAI_MAX_PLY;  // no built-in game is longer

    // A proven win, else the most visited move that is not a proven loss.
    static bool less_trusted(const Node& a, const Node& b) {
        const auto rank = [](const Node& node) {
            return std::tuple(node.proven() ? node.proof : 0, node.visits, node.total);
        };
        return rank(a) < rank(b);
    }

    Move decide(const G& position, Turn& turn, const auto& teller) {
        const bool knows_the_past = run(position, turn, teller);
        const Node& best = *std::max_element(root_.first_child, root_.first_child + root_.child_count, less_trusted);
        if (best.visits > 0) turn.report_value(best.mean());
        for (const Node& child : turn.keeps_scores() ? root_.children() : std::span<Node>())
            if (child.visits > 0) turn.report_score(child.move, child.mean());
        // A proven win in Othello says nothing of its margin.
        if (root_.proven() && search::max_score(position) == 1 && knows_the_past) turn.work().flags |= TAIKAI_SOLVED;
        return best.move;
    }

    // Returns whether it knew every earlier position that could be repeated.
    bool run(const G& position, Turn& turn, const auto& teller) {
        search::Budget budget(turn);
        Past<G> past(position, turn);
        pool_.clear();
        root_ = {};
        pool_.expand(root_, position.moves());
        cpu::accelerated([&] {
            Random random(turn.random()());
            for (std::int64_t done = 0; done < playouts_ && !root_.proven() && !budget.spent(); ++done)
                iterate(position, past, turn, random, teller);
        });
        if (root_.visits < playouts_ && !root_.proven()) teller.spent();
        return past.complete();
    }

    void iterate(G position, Past<G>& past, Turn& turn, Random& random, const auto& teller) {
        std::array<Node*, deepest_ply + 1> path;
        std::size_t ply = 0;
        Node* node = &root_;
        path[0] = node;
        count_node(turn, 0);
        past.return_to_root();

        // Select: walk down to a node that is new or proven.
        while (node->child_count > 0 && !node->proven()) {
            if (turn.out_of_nodes()) return;
            // UCB1 needs a result for every child, so each is tried once first.
            node = node->tried < node->child_count ? &untried(*node, random) : &most_promising(*node, exploration_);
            teller.chose(*path[ply], *node, exploration_);
            path[++ply] = node;
            play(*node, position, past);
            count_node(turn, ply);
            const bool has_room = !is_any_position<G> || ply < deepest_ply;
            // Expand: a node gets its children on its second visit, since most never have one.
            if (node->visits > 0 && node->child_count == 0 && !node->proven() && has_room)
                pool_.expand(*node, position.moves());
        }

        // Simulate.
        if (node->visits == 0 && position.is_over()) node->prove(result(position));
        int outcome = node->proven() ? node->proof : node->for_mover(playout(position, random));
        ++turn.work().playouts;
        teller.result(outcome, node->proven());

        // Propagate the result, and any proof, back to the root.
        node->record(outcome);
        teller.updated(*node, ply);
        while (ply > 0) {
            const bool child_proven = node->proven();
            node = path[--ply];
            outcome = node->for_mover(outcome);
            if (child_proven) node->try_to_prove();
            node->record(outcome);
            teller.updated(*node, ply);
        }
    }

    // Plays a node's move. The node learns who moves next, and whether a repetition has ended the game.
    static void play(Node& node, G& position, [[maybe_unused]] Past<G>& past) {
        if constexpr (is_any_position<G>) {
            const int mover = position.side();
            position.play(node.move);
            node.moves_again = position.side() == mover;
            if (const std::optional<int> repeated = past.add(position)) node.prove(*repeated);
        } else {
            position.play(node.move);
        }
    }

    static Node& untried(Node& parent, Random& random) {
        Node* rest = parent.first_child + parent.tried;
        std::swap(rest->move, rest[random.below(parent.child_count - parent.tried)].move);
        ++parent.tried;
        return *rest;
    }

    std::int64_t playouts_;
    float exploration_;
    NodePool<Node> pool_;
    Node root_;
};

}  // namespace taikai::montecarlo

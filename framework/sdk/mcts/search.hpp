// Monte Carlo tree search. Playouts go where they promise most, and results that are certain
// are passed up the tree as proofs, so it never walks into a loss that it has seen.
//
// What "promise most" means is up to a policy: uct.hpp, rave.hpp or puct.hpp.
#pragma once

#include <tuple>

#include <taikai/sdk/mcts/past.hpp>
#include <taikai/sdk/mcts/reuse.hpp>
#include <taikai/sdk/mcts/teller.hpp>
#include <taikai/sdk/params.hpp>
#include <taikai/sdk/search/budget.hpp>
#include <taikai/sdk/search/value.hpp>

namespace taikai::mcts {

inline constexpr Param playouts_param = param::integer(
    "playouts", "1000", 1, 1e9, "Random games for each move played; a time or node limit may cut them short");
inline constexpr Param exploration_param =
    param::real("exploration", "1", 0, 100, "How much doubt counts against results so far");
inline constexpr Param reuse_param =
    param::boolean("reuse", "false", "Start from the part of the last move's tree that the game has reached");
inline constexpr const char* counter_names = "reused_playouts?";

template <PositionType G, class Policy>
class Search {
public:
    // The rest of the arguments are the policy's.
    template <class... Rest>
    explicit Search(const Params& params, Rest&... rest)
        : policy_(static_cast<float>(params.real("exploration")), rest...),
          playouts_(params.integer("playouts")),
          reuses_(params.boolean("reuse")) {}

    void new_game() { place_.forget(); }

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
    using Node = typename Policy::Node;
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
        Random random(turn.random()());
        set_root(position, turn, random);
        const std::int64_t wanted =
            std::min<std::int64_t>(root_.visits + playouts_, std::numeric_limits<std::int32_t>::max());
        const auto grow = [&] {
            while (root_.visits < wanted && !root_.proven() && !budget.spent())
                iterate(position, past, turn, random, teller);
        };
        if constexpr (std::same_as<decltype(teller), const Silent&>) cpu::accelerated(grow);
        else grow();
        if (root_.visits < wanted && !root_.proven()) teller.spent();
        return past.complete();
    }

    // The root gets its children, or keeps those that the last search gave it.
    [[gnu::noinline]] void set_root(const G& position, Turn& turn, Random& random) {
        const Node* kept = reuses_ ? place_.find(root_, position, turn) : nullptr;
        place_.forget();  // in case the policy throws
        if (kept != nullptr && kept->child_count > 0) {
            root_ = *kept;
            std::swap(pool_, spare_pool_);
            pool_.clear();
            pool_.adopt(root_);
            turn.work().counters[0] += static_cast<std::uint64_t>(root_.visits);
        } else {
            root_ = {};
            pool_.clear();
            expand(root_, position, random);
        }
        if (reuses_) place_.note(position, turn);
    }

    void expand(Node& node, const G& position, Random& random) {
        pool_.expand(node, position.moves());
        if (node.child_count > 0) policy_.prepare_children(node, position, random);
    }

    void iterate(G position, Past<G>& past, Turn& turn, Random& random, const auto& teller) {
        std::array<Node*, deepest_ply + 1> path;
        std::size_t ply = 0;
        Node* node = &root_;
        path[0] = node;
        count_node(turn, 0);
        past.return_to_root();
        const auto may_expand = [&] {
            return node->child_count == 0 && !node->proven() && (!is_any_position<G> || ply < deepest_ply);
        };

        // Select: walk down to a node that is new or proven.
        while (node->child_count > 0 && !node->proven()) {
            if (turn.out_of_nodes()) return;
            node = &policy_.select(*node, random, teller);
            path[++ply] = node;
            play(*node, position, past);
            count_node(turn, ply);
            // Expand: most nodes never have a second visit, so a new one gets no children yet.
            if (node->visits >= Policy::visits_before_children(*path[ply - 1]) && may_expand())
                expand(*node, position, random);
        }

        // Simulate.
        if (node->visits == 0 && position.is_over()) node->prove(result(position));
        auto outcome = node->proven() ? node->proof : node->for_mover(policy_.judge(position, turn, random));
        if (Policy::expands_at_once && may_expand()) expand(*node, position, random);
        ++turn.work().playouts;
        teller.result(outcome, node->proven());
        policy_.learn(std::span(path).first(ply + 1), node->for_mover(outcome));

        // Propagate the result, and any proof, back to the root.
        policy_.record(*node, outcome);
        teller.updated(*node, ply);
        while (ply > 0) {
            const bool child_proven = node->proven();
            node = path[--ply];
            outcome = node->for_mover(outcome);
            if (child_proven) node->try_to_prove();
            policy_.record(*node, outcome);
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

    Policy policy_;
    std::int64_t playouts_;
    bool reuses_;
    NodePool<Node> pool_;
    NodePool<Node> spare_pool_;  // the last tree's, while a part of that is copied
    TreePlace<G> place_;
    Node root_;
};

}  // namespace taikai::mcts

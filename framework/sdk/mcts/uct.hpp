// UCT: selection by UCB1, and a random game as the judge of a new position.
#pragma once

#include <bit>
#include <cmath>

#include <taikai/sdk/mcts/playout.hpp>
#include <taikai/sdk/mcts/tree.hpp>

namespace taikai::mcts {

// sqrt(ln(visits)), the part of a bonus that all of a node's children share.
inline float root_of_log(std::int32_t visits) {
    const auto computed = [](std::size_t count) { return static_cast<float>(std::sqrt(std::log(count))); };
    static const auto common = [&] {
        std::array<float, 1024> table{};
        for (std::size_t count = 1; count < table.size(); ++count) table[count] = computed(count);
        return table;
    }();
    const auto count = static_cast<std::size_t>(visits);
    return count < common.size() ? common[count] : computed(count);
}

template <PositionType G>
class Uct {
public:
    struct Tally {
        // The two terms of UCB1, kept ready because they are read far more often than they change.
        float merit = 0;        // 1 + the share of points won; 0 for a proven loss, which is then never selected
        float uncertainty = 0;  // 1 / sqrt(visits)
        std::int32_t visits = 0;
        std::int32_t total = 0;
    };
    using Node = TreeNode<G, Tally>;
    static constexpr bool expands_at_once = false;

    explicit Uct(float exploration) : exploration_(exploration) {}

    static int visits_before_children(const Node& /*parent*/) { return 1; }
    static void prepare_children(Node& /*node*/, const G& /*position*/, Random& /*random*/) {}

    Node& select(Node& parent, Random& random, const auto& teller) const {
        // UCB1 needs a result for every child, so each is tried once first.
        if (parent.tried < parent.child_count) {
            Node& child = untried(parent, random);
            teller.descended(child.move);
            return child;
        }
        const float weight = exploration_ * root_of_log(parent.visits);
        Node& child = most_promising(parent, weight);
        teller.weighed(parent, [weight](const Node& each) { return Terms{each.merit - 1, weight * each.uncertainty}; });
        teller.descended(child.move, exploration_);
        return child;
    }

    static int judge(const G& position, Turn& /*turn*/, Random& random) { return playout(position, random); }

    static void record(Node& node, int result) {
        node.total += result;
        const float share = 1 / static_cast<float>(++node.visits);
        node.merit = node.is_lost() ? 0 : 1.5F + 0.5F * static_cast<float>(node.total) * share;
        node.uncertainty = node.is_lost() ? 0 : std::sqrt(share);
    }

    static void learn(std::span<Node* const> /*path*/, int /*result*/) {}

private:
    static Node& untried(Node& parent, Random& random) {
        Node* rest = parent.first_child + parent.tried;
        std::swap(rest->move, rest[random.below(parent.child_count - parent.tried)].move);
        ++parent.tried;
        return *rest;
    }

    // UCB1: the child with the highest mean + exploration * sqrt(ln(parent's visits) / its visits).
    static Node& most_promising(const Node& parent, float weight) {
        // With each child's index packed below its bound, one maximum of integers finds the best, and needs no branch.
        constexpr int index_bits = Node::count_bits;
        constexpr std::uint64_t index_mask = (1U << index_bits) - 1;
        std::uint64_t best = 0;
        for (std::uint64_t index = 0; index < parent.child_count; ++index) {
            const Node& child = parent.first_child[index];
            // It is never negative, and such floats sort like their bits.
            const std::uint64_t sort_key = std::bit_cast<std::uint32_t>(child.merit + weight * child.uncertainty);
            best = std::max(best, (sort_key << index_bits) | index);
        }
        return parent.first_child[best & index_mask];
    }

    float exploration_;
};

}  // namespace taikai::mcts

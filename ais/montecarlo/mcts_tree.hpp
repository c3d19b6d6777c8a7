// The tree that Monte Carlo tree search grows, one node for each playout.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <memory>
#include <span>
#include <vector>

#include <taikai/sdk/position_type.hpp>

namespace taikai::montecarlo {

// Its results are for the player who made `move`: +1 a win, 0 a draw, -1 a loss.
template <PositionType G>
struct TreeNode {
    static constexpr std::int8_t unproven = 2;
    static constexpr int count_bits = is_any_position<G> ? 11 : 8;  // whole bytes are quicker

    // The two terms of UCB1, kept ready because they are read far more often than they change.
    float merit = 0;        // 1 + the share of points won; 0 for a proven loss, which is then never selected
    float uncertainty = 0;  // 1 / sqrt(visits)
    std::int32_t visits = 0;
    std::int32_t total = 0;
    TreeNode* first_child = nullptr;
    Move move = no_move;
    std::uint32_t child_count : count_bits = 0;
    std::uint32_t tried : count_bits = 0;  // the children that have been visited, which come first
    bool moves_again : 1 = false;          // `move` earned another
    std::int8_t proof = unproven;

    bool proven() const { return proof != unproven; }
    double mean() const { return proven() ? proof : static_cast<double>(total) / std::max(visits, 1); }
    float upper_bound(float weight) const { return merit + weight * uncertainty; }
    std::span<TreeNode> children() const { return {first_child, child_count}; }

    // Turns a result for the side to move here into one for the player who made `move`.
    int for_mover(int result) const { return is_any_position<G> && moves_again ? result : -result; }
    void prove(int result) { proof = static_cast<std::int8_t>(for_mover(result)); }

    void record(int result) {
        total += result;
        const float share = 1 / static_cast<float>(++visits);
        merit = proof < 0 ? 0 : 1.5F + 0.5F * static_cast<float>(total) * share;
        uncertainty = proof < 0 ? 0 : std::sqrt(share);
    }

    // One winning reply decides this move. Anything else takes a proof of every reply.
    void try_to_prove() {
        int best_reply = -1;
        for (const TreeNode& child : children()) {
            if (child.proof == 1) {
                best_reply = 1;
                break;
            }
            best_reply = std::max<int>(best_reply, child.proof);
        }
        if (best_reply != unproven) prove(best_reply);
    }
};
static_assert(sizeof(TreeNode<AnyPosition>) == 32 && TAIKAI_MAX_MOVES < 1 << TreeNode<AnyPosition>::count_bits);

// The part of UCB1's bonus that all of a node's children share: exploration * sqrt(ln(its visits)).
template <class Node>
float bonus_weight(const Node& parent, float exploration) {
    const auto root_of_log = [](std::size_t count) { return static_cast<float>(std::sqrt(std::log(count))); };
    static const auto common = [&] {
        std::array<float, 1024> table{};
        for (std::size_t count = 1; count < table.size(); ++count) table[count] = root_of_log(count);
        return table;
    }();
    const auto visits = static_cast<std::size_t>(parent.visits);
    return exploration * (visits < common.size() ? common[visits] : root_of_log(visits));
}

// UCB1: the child with the highest mean + exploration * sqrt(ln(parent's visits) / its visits).
template <class Node>
Node& most_promising(const Node& parent, float exploration) {
    const float weight = bonus_weight(parent, exploration);
    // With each child's index packed below its bound, one maximum of integers finds the best, and needs no branch.
    constexpr int index_bits = Node::count_bits;
    constexpr std::uint64_t index_mask = (1U << index_bits) - 1;
    std::uint64_t best = 0;
    for (std::uint64_t index = 0; index < parent.child_count; ++index) {
        const float upper_bound = parent.first_child[index].upper_bound(weight);
        // It is never negative, and such floats sort like their bits.
        const std::uint64_t sort_key = std::bit_cast<std::uint32_t>(upper_bound);
        best = std::max(best, (sort_key << index_bits) | index);
    }
    return parent.first_child[best & index_mask];
}

// Hands out nodes in blocks that never move, so growing the tree never pauses the search to copy it.
template <class Node>
class NodePool {
public:
    void clear() { used_ = 0; }

    // Gives `node` a child for each move, unless the pool has reached its 128 MiB.
    template <std::size_t Capacity>
    void expand(Node& node, const BasicMoveList<Capacity>& moves) {
        // The children must lie side by side, so they skip the rest of a block that is too full.
        const std::size_t room = block_size - used_ % block_size;
        if (moves.size() > room) used_ += room;
        const std::size_t block = used_ / block_size;
        if (block == most_blocks) return;
        if (block == blocks_.size()) add_block();
        node.first_child = &(*blocks_[block])[used_ % block_size];
        node.child_count = static_cast<std::uint32_t>(moves.size());
        for (std::size_t i = 0; i < moves.size(); ++i) node.first_child[i] = {.move = moves[i]};
        used_ += moves.size();
    }

private:
    static constexpr std::size_t block_size = 2048;
    static constexpr std::size_t most_blocks = 2048;
    using Block = std::array<Node, block_size>;

    [[gnu::noinline]] void add_block() { blocks_.push_back(std::make_unique<Block>()); }

    std::vector<std::unique_ptr<Block>> blocks_;
    std::size_t used_ = 0;
};

}  // namespace taikai::montecarlo

// The tree that Monte Carlo tree search grows, one node for each playout.
#pragma once

#include <algorithm>
#include <limits>
#include <memory>
#include <span>
#include <vector>

#include <taikai/sdk/position_type.hpp>

namespace taikai::mcts {

// Its results are for the player who made `move`: +1 a win, 0 a draw, -1 a loss. `Tally` has `visits` and `total`,
// and whatever else the rule of selection goes by.
template <PositionType G, class Tally>
struct TreeNode : Tally {
    static constexpr std::int8_t unproven = 2;
    static constexpr int count_bits = is_any_position<G> ? 11 : 8;  // whole bytes are quicker
    static_assert(sizeof(Tally) == 16 && TAIKAI_MAX_MOVES < 1 << 11);

    TreeNode* first_child = nullptr;
    Move move = no_move;
    std::uint32_t child_count : count_bits = 0;
    std::uint32_t tried : count_bits = 0;  // under UCB1, the children that have been visited, which come first
    bool moves_again : 1 = false;          // `move` earned another
    std::int8_t proof = unproven;

    bool proven() const { return proof != unproven; }
    bool is_lost() const { return proof < 0; }
    double mean() const { return proven() ? proof : static_cast<double>(this->total) / std::max(this->visits, 1); }
    std::span<TreeNode> children() const { return {first_child, child_count}; }

    // Turns a result for the side to move here into one for the player who made `move`.
    template <class Result>
    Result for_mover(Result result) const {
        return is_any_position<G> && moves_again ? result : -result;
    }
    void prove(int result) { proof = static_cast<std::int8_t>(for_mover(result)); }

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

// What selection weighs of one move, in points from 0 to 1.
struct Terms {
    float mean;
    float bonus;
};

// The child with the highest mean + bonus that is not a proven loss. The first of equals wins.
template <class Node, class TermsOf>
Node& highest_sum(const Node& parent, TermsOf terms_of) {
    Node* best = parent.first_child;
    float best_sum = -std::numeric_limits<float>::infinity();
    for (Node& child : parent.children()) {
        const Terms terms = terms_of(child);
        if (child.is_lost() || terms.mean + terms.bonus <= best_sum) continue;
        best = &child;
        best_sum = terms.mean + terms.bonus;
    }
    return *best;
}

// Hands out nodes in blocks that never move, so growing the tree never pauses the search to copy it.
template <class Node>
class NodePool {
public:
    void clear() { used_ = 0; }

    // Gives `node` a child for each move, unless the pool has reached its 128 MiB.
    template <std::size_t Capacity>
    void expand(Node& node, const BasicMoveList<Capacity>& moves) {
        node.first_child = take(moves.size());
        if (node.first_child == nullptr) return;
        node.child_count = static_cast<std::uint32_t>(moves.size());
        for (std::size_t i = 0; i < moves.size(); ++i) node.first_child[i] = {{}, nullptr, moves[i]};
    }

    // Copies all that lies below `root` from another pool into this one.
    void adopt(Node& root) {
        std::vector<Node*> waiting{&root};
        while (!waiting.empty()) {
            Node& node = *waiting.back();
            waiting.pop_back();
            const std::span<const Node> children = node.children();
            node.first_child = take(children.size());
            if (node.first_child == nullptr) node.child_count = node.tried = 0;
            else std::ranges::copy(children, node.first_child);
            for (Node& child : node.children())
                if (child.child_count > 0) waiting.push_back(&child);
        }
    }

private:
    static constexpr std::size_t block_size = 2048;
    static constexpr std::size_t most_blocks = 2048;
    using Block = std::array<Node, block_size>;

    Node* take(std::size_t count) {
        // The children must lie side by side, so they skip the rest of a block that is too full.
        const std::size_t room = block_size - used_ % block_size;
        if (count > room) used_ += room;
        const std::size_t block = used_ / block_size;
        if (block == most_blocks) return nullptr;
        if (block == blocks_.size()) add_block();
        Node* first = &(*blocks_[block])[used_ % block_size];
        used_ += count;
        return first;
    }

    [[gnu::noinline]] void add_block() { blocks_.push_back(std::make_unique<Block>()); }

    std::vector<std::unique_ptr<Block>> blocks_;
    std::size_t used_ = 0;
};

}  // namespace taikai::mcts

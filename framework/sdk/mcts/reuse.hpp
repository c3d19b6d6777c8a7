// Tree reuse: the last search has already looked at the move that was played and at the reply, so the next one starts
// from that part of its tree.
#pragma once

#include <optional>

#include <taikai/sdk/mcts/tree.hpp>
#include <taikai/sdk/turn.hpp>

namespace taikai::mcts {

// Where in the game a tree was grown.
template <PositionType G>
class TreePlace {
public:
    void forget() { position_.reset(); }

    void note(const G& position, const Turn& turn) {
        position_.emplace(position);
        history_.assign(turn.history().begin(), turn.history().end());
    }

    // The node of that tree which the game has reached since, or null.
    template <class Node>
    const Node* find(const Node& root, const G& now, const Turn& turn) const {
        const std::span<const Move> history = turn.history();
        if (!position_ || history.size() < history_.size()) return nullptr;
        if (!std::ranges::equal(history.first(history_.size()), history_)) return nullptr;
        G position = *position_;
        const Node* node = &root;
        for (const Move move : history.subspan(history_.size())) {
            const std::span<Node> children = node->children();
            const auto child = std::ranges::find(children, move, &Node::move);
            if (child == children.end()) return nullptr;
            node = &*child;
            position.play(move);
        }
        return position == now ? node : nullptr;
    }

private:
    std::optional<G> position_;
    std::vector<Move> history_;
};

}  // namespace taikai::mcts

#include "game_graph.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <mutex>

#include <taikai/base/capped_sum.hpp>

namespace taikai {

GameGraph::GameGraph(const Position& root) {
    list_positions(root);
    link_children();
    work_back_from_the_end();
}

const GameGraph& GameGraph::of(const Position& game) {
    static std::mutex mutex;
    static std::map<const GameDescription*, GameGraph> graphs;
    // Spares a tournament's threads the lock.
    thread_local const decltype(graphs)::value_type* latest = nullptr;
    if (latest == nullptr || latest->first != &game.description()) {
        const std::scoped_lock lock(mutex);
        latest = &*graphs.try_emplace(&game.description(), game.start()).first;
    }
    return latest->second;
}

std::optional<std::size_t> GameGraph::find(const Position& position) const {
    const std::uint32_t node = slots_[slot_of(position)];
    return node == no_node ? std::nullopt : std::optional<std::size_t>(node);
}

std::uint64_t GameGraph::tree_size(std::size_t node, int depth) const {
    const auto plies = static_cast<std::size_t>(std::max(depth, 0));
    return tree_sizes_[node * depths_ + std::min(plies, depths_ - 1)];
}

// The slot that holds the position, or else the empty one where it belongs.
std::size_t GameGraph::slot_of(const Position& position) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = position.hash() & mask;
    while (slots_[slot] != no_node && nodes_[slots_[slot]].line.position != position) slot = (slot + 1) & mask;
    return slot;
}

void GameGraph::rebuild_slots() {
    slots_.assign(std::bit_ceil(4 * nodes_.size()), no_node);
    for (std::uint32_t at = 0; at < nodes_.size(); ++at) slots_[slot_of(nodes_[at].line.position)] = at;
}

// Breadth first. Where lines of different lengths meet, a child may stand before its parent. It is then
// listed again, and only a position's last entry is kept.
void GameGraph::list_positions(const Position& root) {
    nodes_.push_back({Line(root)});
    rebuild_slots();
    for (std::size_t at = 0; at < nodes_.size(); ++at) {
        const Position position = nodes_[at].line.position;
        for (const Move move : position.moves()) {
            std::uint32_t& child = slots_[slot_of(position.after(move))];
            if (child != no_node && child > at) continue;
            child = static_cast<std::uint32_t>(nodes_.size());
            nodes_.push_back({nodes_[at].line});
            nodes_.back().line.play(move);
            if (2 * nodes_.size() > slots_.size()) rebuild_slots();
        }
    }
    std::vector<Node> kept;
    for (std::size_t at = 0; at < nodes_.size(); ++at)
        if (find(nodes_[at].line.position) == at) kept.push_back(nodes_[at]);
    nodes_ = std::move(kept);
    rebuild_slots();
}

void GameGraph::link_children() {
    for (Node& node : nodes_) {
        const Position& position = node.line.position;
        node.side = position.side();
        node.outcome = position.outcome();
        node.first_edge = edges_.size();
        for (const Move move : position.moves()) edges_.push_back(slots_[slot_of(position.after(move))]);
        node.end_edge = edges_.size();
    }
}

void GameGraph::work_back_from_the_end() {
    depths_ = nodes_.front().line.position.rules().max_plies + 1;
    tree_sizes_.assign(nodes_.size() * depths_, 1);
    for (std::size_t at = nodes_.size(); at-- > 0;) {
        Node& node = nodes_[at];
        const Position& position = node.line.position;
        node.value = node.outcome == Outcome::ongoing ? -position.max_score() : position.final_score();
        for (std::size_t edge = node.first_edge; edge < node.end_edge; ++edge) {
            const std::size_t below = edges_[edge];
            const Node& child = nodes_[below];
            node.value = std::max(node.value, child.side == node.side ? child.value : -child.value);
            for (std::size_t depth = 1; depth < depths_; ++depth)
                add_capped(tree_sizes_[at * depths_ + depth], tree_sizes_[below * depths_ + depth - 1]);
        }
    }
}

}  // namespace taikai

#include "game_graph.hpp"

#include <algorithm>
#include <cmath>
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
    const auto found = node_of_.find(position);
    return found == node_of_.end() ? std::nullopt : std::optional(found->second);
}

std::uint64_t GameGraph::tree_size(std::size_t node, int depth) const {
    const auto plies = static_cast<std::size_t>(std::max(depth, 0));
    return tree_sizes_[node * depths_ + std::min(plies, depths_ - 1)];
}

// Breadth first. Where lines of different lengths meet, a child may stand before its parent. It is then
// listed again, and only a position's last entry is kept.
void GameGraph::list_positions(const Position& root) {
    nodes_.push_back({Line(root)});
    node_of_[root] = 0;
    for (std::size_t at = 0; at < nodes_.size(); ++at) {
        const Position position = nodes_[at].line.position;
        for (const Move move : position.moves()) {
            std::size_t& child = node_of_[position.after(move)];
            if (child > at) continue;
            child = nodes_.size();
            nodes_.push_back({nodes_[at].line});
            nodes_.back().line.play(move);
        }
    }
    std::vector<Node> kept;
    for (std::size_t at = 0; at < nodes_.size(); ++at)
        if (find(nodes_[at].line.position) == at) kept.push_back(nodes_[at]);
    nodes_ = std::move(kept);
    for (std::size_t at = 0; at < nodes_.size(); ++at) node_of_[nodes_[at].line.position] = at;
}

void GameGraph::link_children() {
    for (Node& node : nodes_) {
        const Position& position = node.line.position;
        node.side = position.side();
        node.outcome = position.outcome();
        node.first_edge = edges_.size();
        for (const Move move : position.moves()) edges_.push_back(node_of_.at(position.after(move)));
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

int perfect_value(const Position& position) {
    if (position.is_over()) return position.final_score();
    const GameGraph& graph = GameGraph::of(position);
    if (const auto node = graph.find(position)) return graph.nodes()[*node].value;
    return GameGraph(position).nodes().front().value;
}

std::vector<int> perfect_move_values(const Position& position) {
    std::vector<int> values;
    for (const Move move : position.moves()) {
        const Position next = position.after(move);
        values.push_back(value_for_side(position.side(), next, perfect_value(next)));
    }
    return values;
}

int as_final_score(const Position& game, double score) {
    const double most = game.max_score();
    return static_cast<int>(std::lround(std::clamp(score, -most, most)));
}

}  // namespace taikai

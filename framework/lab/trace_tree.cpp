#include <taikai/analysis/tree_size.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/lab/trace_tree.hpp>

namespace taikai::lab {

TraceTree::Id TraceTree::add(const Position& position) {
    const auto [entry, is_new] = ids_.try_emplace(position, static_cast<Id>(positions_.size()));
    if (is_new) {
        positions_.push_back(position);
        nodes_.push_back({.side = position.side(), .outcome = static_cast<std::int32_t>(position.outcome())});
    }
    return entry->second;
}

std::int32_t TraceTree::name_move(const Position& position, Move move) {
    const auto next = static_cast<std::int32_t>(named_moves_.size());
    return named_moves_.try_emplace({position.legal_move_text(move), position.move_path(move)}, next).first->second;
}

std::span<const TraceTree::Edge> TraceTree::expand(Id id) {
    const auto at = static_cast<std::size_t>(id);
    if (nodes_[at].edge_count == 0 && nodes_[at].outcome == TAIKAI_ONGOING) {
        const Position position = positions_[at];
        const auto first = static_cast<std::int32_t>(edges_.size());
        for (const Move move : position.moves())
            edges_.push_back({add(position.after(move)), move, name_move(position, move)});
        nodes_[at].first_edge = first;
        nodes_[at].edge_count = static_cast<std::int32_t>(edges_.size()) - first;
    }
    return {edges_.data() + nodes_[at].first_edge, static_cast<std::size_t>(nodes_[at].edge_count)};
}

void TraceTree::plan_sizes(int root_depth) {
    constexpr double most_counted = 3e7;
    constexpr std::uint64_t effort = 20'000;
    const FullTree size = estimate_full_tree(positions_.front(), root_depth, effort, 1);
    exact_ = size.exact || size.nodes <= most_counted;
}

std::uint64_t TraceTree::size_key(Id id, int depth) {
    return static_cast<std::uint64_t>(id) << 32 | static_cast<std::uint64_t>(depth);
}

double TraceTree::full_tree(Id id, int depth) {
    if (depth <= 0) return 1;
    const auto [entry, is_new] = sizes_.try_emplace(size_key(id, depth));
    if (!is_new) return entry->second;
    constexpr std::uint64_t most_counted = 100'000'000;
    constexpr std::uint64_t effort = 64;  // there are many pruned subtrees, and their errors average out
    const Position& position = positions_[static_cast<std::size_t>(id)];
    const auto counted = exact_ ? count_full_tree(position, depth, most_counted) : std::nullopt;
    exact_ = counted.has_value();
    entry->second =
        counted ? static_cast<double>(*counted) : estimate_full_tree(position, depth, effort, entry->first).nodes;
    return entry->second;
}

double TraceTree::full_tree_by_children(Id id, int depth) {
    if (depth <= 0) return 1;
    double size = 1;
    for (const Edge& edge : expand(id)) size += full_tree(edge.child, depth - 1);
    return sizes_[size_key(id, depth)] = size;
}

std::string TraceTree::boards() const {
    std::string text;
    for (const Position& position : positions_) text += board_text(position) + '\n';
    return text;
}

}  // namespace taikai::lab

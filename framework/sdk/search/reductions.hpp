// Late move reductions: a move that the ordering put late is seldom the best, so it gets a shallower search.
//
// If that search finds it no better than alpha, we believe it. If not, the move gets its full search after all. What
// can go wrong is a move whose point lies in the plies that were left out.
#pragma once

#include <taikai/sdk/search/node.hpp>

namespace taikai::search {

// The move's value, or nothing if it needs a full search. `search(node)` returns a node's value.
template <PositionType G, bool Traced, class Search>
std::optional<Value> late_move_reduction(Node<G, Traced>& node, Move move, Search search) {
    constexpr std::size_t early_moves = 3;
    constexpr int reduction = 2;  // even, since many evaluations favour whoever moved last
    if (node.searched() < early_moves || node.depth() - 1 <= reduction) return std::nullopt;

    node.tree().count(Counter::reductions);
    const Window above_alpha{node.alpha(), std::min(node.alpha() + node.step(), node.beta())};
    const Value value = -search(node.child_less_deep(move, above_alpha, reduction));
    if (value <= node.alpha()) return value;
    node.tree().count(Counter::reduction_misses);
    node.discard(move, value);
    return std::nullopt;
}

}  // namespace taikai::search

// A selective search: alpha-beta or PVS that first offers each move to the shortcuts. Unlike them, it may be wrong.
#pragma once

#include <taikai/sdk/search/probcut.hpp>
#include <taikai/sdk/search/reductions.hpp>

namespace taikai::search {

// As alphabeta.hpp or pvs.hpp would search the move.
template <PositionType G, bool Traced, class Search>
Value full_search(Node<G, Traced>& node, Move move, Search search) {
    const Tree<G>& tree = node.tree();
    const bool bets = tree.options.algorithm == Algorithm::pvs && tree.goal != Goal::all_values && node.searched() > 0;
    const Value first_beta = bets ? std::min(node.alpha() + node.step(), node.beta()) : node.beta();
    const Value value = -search(node.child(move, node.alpha(), first_beta));
    if (!bets || value <= node.alpha() || value >= node.beta()) return value;
    node.discard(move, value);
    return -search(node.child_again(move, node.alpha(), node.beta()));
}

template <PositionType G, bool Traced>
Value selective(Node<G, Traced>&& node) {
    if (node.settled()) return node.leave();
    const Options& options = node.tree().options;
    const auto search = [](Node<G, Traced>&& child) { return selective(std::move(child)); };
    const bool may_cut_short = node.ply() > 0;  // the root's moves are the ones that we choose from
    for (const Move move : node.moves()) {
        std::optional<Value> value;
        if (may_cut_short && options.probcut) value = probcut(node, move, search);
        if (may_cut_short && options.reductions && !value) value = late_move_reduction(node, move, search);
        node.raise_alpha(move, value ? *value : full_search(node, move, search));
        if (node.best() >= node.beta()) break;
    }
    return node.leave();
}

}  // namespace taikai::search

// Principal variation search: alpha-beta that bets on its first move being the best.
//
// Of each later move it asks only "are you better than alpha?", with a window too narrow to hold
// a value, which prunes far more. When the answer is yes, the bet is lost and the move is searched
// again. So it pays only with good move ordering.
#pragma once

#include <taikai/sdk/search/node.hpp>

namespace taikai::search {

template <PositionType G, bool Traced>
Value pvs(Node<G, Traced> node) {
    if (node.settled()) return node.leave();
    for (const Move move : node.moves()) {
        const bool first = move == node.moves().front();
        const Value probe_beta = first ? node.beta() : std::min(node.alpha() + node.step(), node.beta());
        Value value = -pvs(node.child(move, node.alpha(), probe_beta));
        if (!first && value > node.alpha() && value < node.beta()) {
            node.discard(move, value);  // better than alpha, but by how much?
            value = -pvs(node.child_again(move, node.alpha(), node.beta()));
        }
        node.raise_alpha(move, value);
        if (node.best() >= node.beta()) break;
    }
    return node.leave();
}

}  // namespace taikai::search

// Alpha-beta: minimax that leaves out the moves which cannot change the answer.
//
// Alpha is what the side to move can already get, here or earlier in the line. Beta is what the
// opponent can already hold it to. Once a move reaches beta, the opponent will avoid this position,
// and it no longer matters how good the other moves are.
#pragma once

#include <taikai/sdk/search/node.hpp>

namespace taikai::search {

template <PositionType G, bool Traced>
Value alphabeta(Node<G, Traced> node) {
    if (node.settled()) return node.leave();
    for (const Move move : node.moves()) {
        const Value value = -alphabeta(node.child(move, node.alpha(), node.beta()));
        node.raise_alpha(move, value);
        if (node.best() >= node.beta()) break;  // the cutoff
    }
    return node.leave();
}

}  // namespace taikai::search

// Minimax: try every move, and assume that the opponent does the same.
//
// What is good for one side is equally bad for the other, so one function serves both: each
// maximises the negated values of its children. This form is called negamax. Where a move earns
// another, Node undoes the negation.
#pragma once

#include <taikai/sdk/search/node.hpp>

namespace taikai::search {

template <PositionType G, bool Traced>
Value minimax(Node<G, Traced> node) {
    if (node.settled()) return node.leave();
    for (const Move move : node.moves()) {
        const Value value = -minimax(node.child(move, -infinity, infinity));
        node.keep_best(move, value);
    }
    return node.leave();
}

}  // namespace taikai::search

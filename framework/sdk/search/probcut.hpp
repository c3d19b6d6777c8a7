// ProbCut, after Michael Buro (1995): a shallow search's value is usually close to the deep one's.
//
// So before a deep search of a move, a cheap probe asks whether it lies outside the window by a wide margin. If so,
// the deep search would probably end outside too, and is left out. A wider margin is wrong less often and saves less.
#pragma once

#include <taikai/sdk/search/node.hpp>

namespace taikai::search {

// A likely bound on the move's value that lies outside the window, or nothing. `search(node)` returns a node's value.
template <PositionType G, bool Traced, class Search>
std::optional<Value> probcut(Node<G, Traced>& node, Move move, Search search) {
    constexpr int least_depth = 3;
    const int depth = node.depth() - 1;
    if (depth < least_depth) return std::nullopt;
    const int reduction = 2 * ((depth + 3) / 4);  // about half the depth, and even
    const Tree<G>& tree = node.tree();
    const Value margin = std::round(tree.options.probcut_margin * tree.knowledge.swing / node.step()) * node.step();

    // One question is enough. The first move is expected to be good, and each later one to be bad.
    const bool expects_high = node.searched() == 0;
    const Value edge = expects_high ? node.beta() : node.alpha();
    if (std::abs(edge) > max_evaluation) return std::nullopt;  // an open window, or a win, which is no estimate
    const Window far_out = expects_high ? Window{edge + margin - node.step(), edge + margin}
                                        : Window{edge - margin, edge - margin + node.step()};
    const Value value = -search(node.child_less_deep(move, far_out, reduction, TAIKAI_STEP_GUESSED));
    node.discard(move, value);
    if (expects_high ? value < far_out.beta : value > far_out.alpha) return std::nullopt;
    tree.count(Counter::probcuts);
    if (std::abs(value) > max_evaluation) return value;
    return expects_high ? value - margin : value + margin;
}

}  // namespace taikai::search

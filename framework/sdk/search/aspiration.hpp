// Aspiration windows: expect this round's value near the last one's.
//
// A narrow window prunes more. If the value lies outside it, all we learn is on which side, and the root is searched
// again with that side wider. So the answer is never wrong, but a bad guess costs nodes.
#pragma once

#include <taikai/sdk/search/tree.hpp>

namespace taikai::search {

// `search_root(window)` returns the root's value.
template <PositionType G, class Search>
Value aspiration(Tree<G>& tree, Value guess, Search search_root) {
    const Window widest = tree.root_window();
    // At least two steps, or it would be a null window.
    Value width =
        std::max(std::round(tree.options.aspiration_width * tree.knowledge.swing / tree.step), 1.0) * tree.step;
    Window window{guess - width, guess + width};
    while (true) {
        window = {std::max(window.alpha, widest.alpha), std::min(window.beta, widest.beta)};
        const Value value = search_root(window);
        width *= 4;
        if (value <= window.alpha && window.alpha > widest.alpha) window.alpha = value - width;
        else if (value >= window.beta && window.beta < widest.beta) window.beta = value + width;
        else return value;
        tree.count(Counter::window_misses);
    }
}

}  // namespace taikai::search

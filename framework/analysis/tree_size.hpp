// The size of the full tree: the nodes, root included, that plain minimax visits to a given depth. A repetition
// ends no line in it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include <taikai/abi/turn.h>
#include <taikai/games/position.hpp>

namespace taikai {

struct FullTree {
    double nodes = 0;  // a whole number
    bool exact = false;
};

// This depth stands for the end of the game, however far that is.
inline constexpr int to_the_end = TAIKAI_MAX_PLY;

// The depth of the full tree that a search is compared with. Nothing if it has none: it reported no
// nodes or no depth, or it is a Monte Carlo search.
std::optional<int> full_tree_depth(const taikai_work& work);
// The reported depth, but no more than the game had left: a limit past the end deepens nothing.
inline std::uint64_t plies_searched(const taikai_work& work, const Position& position) {
    const bool to_end = (work.flags & TAIKAI_TO_END) != 0 || position.rules().pass == no_move;
    return std::min<std::uint64_t>(work.depth, static_cast<std::uint64_t>(to_end ? position.empties() : to_the_end));
}
inline std::uint64_t visited_nodes(const taikai_work& work) { return work.visited != 0 ? work.visited : work.nodes; }

// Whether the game is so tiny that its trees' sizes come from a table, which takes milliseconds to make.
bool has_tabled_trees(const Position& game);

// Nothing if there are more than `limit`, unless they come from that table.
std::optional<std::uint64_t> count_full_tree(const Position& position, int depth, std::uint64_t limit);

// Knuth's unbiased estimate, from random probes that take about `effort` move generations in all (at
// least one probe). Exact from the table, and where counting costs no more than that. Any thread may
// call it; it allocates only at first, and gives the same figure on every CPU.
FullTree estimate_full_tree(const Position& position, int depth, std::uint64_t effort, std::uint64_t seed);

inline constexpr std::uint64_t most_counted_nodes = 100'000'000;
inline constexpr std::uint64_t careful_effort = 640'000;

// Counted up to `most_counted_nodes`, and beyond that estimated with `careful_effort`.
FullTree measure_full_tree(const Position& position, int depth);

}  // namespace taikai

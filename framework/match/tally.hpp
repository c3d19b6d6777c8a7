// Sums over games. They are all integers, so the order of adding never changes a result.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include <taikai/base/quotient.hpp>
#include <taikai/base/wire.hpp>
#include <taikai/players/work_counts.hpp>

namespace taikai {

// Connect Four's full tree has more than 2^64 nodes.
__extension__ using TreeSize = unsigned __int128;
inline constexpr TreeSize largest_tree_size = TreeSize{1} << 126;  // sums stop here

// The moves for which the full tree was measured: all in tic-tac-toe, a fixed sample elsewhere.
struct PruningTally {
    std::uint64_t moves = 0;
    std::uint64_t estimated_moves = 0;  // those whose full tree is an estimate
    std::uint64_t visited = 0;
    TreeSize full_tree = 0;

    // Not so for an AI that reports no nodes or no depth.
    bool is_measured() const { return full_tree > 0; }
    bool is_estimated() const { return estimated_moves > 0; }
    TreeSize pruned() const { return full_tree > visited ? full_tree - visited : 0; }
    std::optional<double> ratio() const { return quotient(visited, full_tree); }
};

struct PlyTally {
    std::uint64_t moves = 0;
    std::uint64_t nodes = 0;
};

// An engine may name other counters in each game. Its sums keep so many.
inline constexpr std::size_t most_counter_names = 256;

// One player's reported work.
struct SearchTally : WorkCounts {
    std::uint64_t moves = 0;          // in which it reported any
    std::uint64_t depth_moves = 0;    // moves in which it reported a depth
    std::uint64_t depth_sum = 0;      // over those moves
    std::uint64_t log_nodes_sum = 0;  // ln(visited) over those moves, in millionths
    std::uint64_t node_overruns = 0;  // moves that used more than limits.nodes
    PruningTally pruning;
    std::vector<PlyTally> by_ply;  // by the number of plies played before the move
    std::map<std::string, std::uint64_t> counters;
    TAIKAI_FIELDS(moves, counts(), depth_moves, depth_sum, log_nodes_sum, node_overruns, pruning, by_ply, counters)

    SearchTally& operator+=(const SearchTally& other);
    void add_counter(const std::string& name, std::uint64_t count);

    std::optional<double> mean_depth() const { return quotient(depth_sum, depth_moves); }
    // The effective branching factor b, such that b to the power of the depth is the nodes visited.
    std::optional<double> branching() const;
    // Whether the full tree was measured for only some of the moves that have one.
    bool is_pruning_sampled() const { return pruning.moves < depth_moves; }
};

// The only figures that differ from run to run. Quick players are timed in a sample of their games.
struct TimeTally {
    std::uint64_t moves = 0;
    std::uint64_t nanoseconds = 0;
    std::uint64_t nodes = 0;          // in those moves, for nodes a second
    std::uint64_t delayed_moves = 0;  // those that lost a tenth or more of their time limit to waiting for a core

    TimeTally& operator+=(const TimeTally& other);

    std::optional<double> seconds_per_move() const { return quotient(static_cast<double>(nanoseconds) / 1e9, moves); }
    std::optional<double> nodes_per_second() const;
};

// The games of one pair of players, a and b. Arrays by player hold a's entry, then b's.
struct Tally {
    // [0] counts the games in which a was first and [1] the others, each by Outcome.
    std::array<std::array<std::uint64_t, 3>, 2> outcomes{};
    // Complete pairs of games 2k and 2k + 1, by a's half points: 0 to 4.
    std::array<std::uint64_t, 5> game_pairs{};
    std::array<std::array<std::uint64_t, 4>, 2> faults{};  // by player, then by FaultKind
    std::uint64_t plies = 0;
    std::array<SearchTally, 2> search;
    std::array<TimeTally, 2> time;
    TAIKAI_FIELDS(outcomes, game_pairs, faults, plies, search[0], search[1], time)

    std::uint64_t wins(std::size_t player) const { return outcomes[player][0] + outcomes[1 - player][2]; }
    std::uint64_t draws() const { return outcomes[0][1] + outcomes[1][1]; }
    std::uint64_t games() const { return wins(0) + draws() + wins(1); }

    Tally& operator+=(const Tally& other);
};

}  // namespace taikai

#pragma once

#include <map>

#include <taikai/analysis/tree_size.hpp>
#include <taikai/base/quotient.hpp>
#include <taikai/players/question.hpp>
#include <taikai/players/work_counts.hpp>

namespace taikai {

// The work of one search, or the sum of several.
struct Effort : WorkCounts {
    // Over the searches that have a full tree.
    struct Pruning {
        std::uint64_t visited = 0;
        FullTree full_tree{.exact = true};

        double pruned() const;
        double ratio() const { return static_cast<double>(visited) / full_tree.nodes; }
    };

    std::uint64_t searches = 0;
    double seconds = 0;
    std::uint64_t depth_searches = 0;  // those that reported a depth
    std::uint64_t depth_sum = 0;
    std::uint64_t branching_plies = 0;  // the depths of those that also counted nodes, and are no Monte Carlo search
    double log_visited_sum = 0;
    std::optional<Pruning> pruning;
    std::map<std::string, std::uint64_t> counters;
    std::vector<std::uint64_t> nodes_by_ply;  // empty unless asked for and given

    // All but `pruning` and `nodes_by_ply`.
    static Effort of(const Answer& answer, const Position& position, const std::vector<std::string>& counter_names);
    Effort& operator+=(const Effort& other);

    std::optional<double> mean_depth() const;
    // The effective branching factor b, such that b to the power of the depth is the nodes visited.
    std::optional<double> branching() const;
};

}  // namespace taikai

#include "effort.hpp"

#include <algorithm>
#include <cmath>

namespace taikai {

double Effort::Pruning::pruned() const { return std::max(0.0, full_tree.nodes - static_cast<double>(visited)); }

Effort Effort::of(const Answer& answer, const Position& position, const std::vector<std::string>& counter_names) {
    const taikai_work& work = answer.work;
    Effort effort;
    effort.add_counts(work);
    effort.searches = 1;
    effort.seconds = answer.seconds;
    effort.depth_searches = work.depth > 0 ? 1U : 0U;
    effort.depth_sum = work.depth;
    if (work.depth > 0 && full_tree_depth(work)) {
        effort.branching_plies = plies_searched(work, position);
        effort.log_visited_sum = std::log(static_cast<double>(visited_nodes(work)));
    }
    for (const auto& [name, count] : named_counters(counter_names, work.counters))
        add_capped(effort.counters[name], count);
    return effort;
}

Effort& Effort::operator+=(const Effort& other) {
    add_counts(other);
    for (const auto count : {&Effort::searches, &Effort::depth_searches, &Effort::depth_sum, &Effort::branching_plies})
        this->*count += other.*count;
    seconds += other.seconds;
    log_visited_sum += other.log_visited_sum;
    if (other.pruning) {
        if (!pruning) pruning = Pruning{};
        add_capped(pruning->visited, other.pruning->visited);
        pruning->full_tree.nodes += other.pruning->full_tree.nodes;
        pruning->full_tree.exact = pruning->full_tree.exact && other.pruning->full_tree.exact;
    }
    for (const auto& [name, count] : other.counters) add_capped(counters[name], count);
    nodes_by_ply.resize(std::max(nodes_by_ply.size(), other.nodes_by_ply.size()));
    for (std::size_t ply = 0; ply < other.nodes_by_ply.size(); ++ply)
        add_capped(nodes_by_ply[ply], other.nodes_by_ply[ply]);
    return *this;
}

std::optional<double> Effort::mean_depth() const { return quotient(depth_sum, depth_searches); }

std::optional<double> Effort::branching() const {
    if (branching_plies == 0) return std::nullopt;
    return std::exp(log_visited_sum / static_cast<double>(branching_plies));
}

}  // namespace taikai

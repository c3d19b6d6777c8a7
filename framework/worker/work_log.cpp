#include <algorithm>
#include <cmath>

#include <taikai/analysis/tree_size.hpp>
#include <taikai/worker/work_log.hpp>

namespace taikai {
namespace {

// One move in eight, at a quarter of that search's own work: about 3% on top of the run. The effort
// follows the node count and never the clock, so that every run measures alike.
constexpr std::uint64_t sampled_one_in = 8;
constexpr std::uint64_t nodes_per_probe_step = 4;
constexpr std::uint64_t most_probe_steps = 20'000;

}  // namespace

void WorkLog::add(const taikai_work& work, const Position& position, std::size_t ply, std::uint64_t turn) {
    std::uint64_t counted_anything = work.nodes | work.evaluations | work.playouts;
    for (std::size_t i = 0; i < counters_.size(); ++i) {
        add_capped(counters_[i], work.counters[i]);
        counted_anything |= work.counters[i];
    }
    // Over NBoard, counting nodes is optional, and some engines tell only their depth.
    const bool has_depth = work.depth > 0 && (work.nodes > 0 || entrant_.spec.protocol == Protocol::nboard);
    if (counted_anything == 0 && !has_depth) return;
    ++tally_.moves;
    tally_.add_counts(work);
    if (const auto& limit = entrant_.spec.limits.nodes; limit && work.nodes > *limit) ++tally_.node_overruns;
    if (tally_.by_ply.size() <= ply) tally_.by_ply.resize(ply + 1);
    ++tally_.by_ply[ply].moves;
    add_capped(tally_.by_ply[ply].nodes, work.nodes);
    if (has_depth) {
        ++tally_.depth_moves;
        tally_.depth_sum += plies_searched(work, position);
        tally_.log_nodes_sum += static_cast<std::uint64_t>(
            std::llround(1e6 * std::log(std::max(static_cast<double>(visited_nodes(work)), 1.0))));
    }
    measure_full_tree(work, position, turn);
}

void WorkLog::measure_full_tree(const taikai_work& work, const Position& position, std::uint64_t turn) {
    if (turn % sampled_one_in != 0 && !has_tabled_trees(position)) return;
    const std::optional<int> depth = full_tree_depth(work);
    if (!depth) return;
    const std::uint64_t effort = std::min(visited_nodes(work) / nodes_per_probe_step, most_probe_steps);
    const FullTree tree = estimate_full_tree(position, *depth, effort, position.hash() + turn);
    PruningTally& pruning = tally_.pruning;
    ++pruning.moves;
    pruning.estimated_moves += tree.exact ? 0 : 1;
    add_capped(pruning.visited, visited_nodes(work));
    const auto nodes = static_cast<TreeSize>(std::min(tree.nodes, static_cast<double>(largest_tree_size)));
    pruning.full_tree = std::min(pruning.full_tree + nodes, largest_tree_size);
}

void WorkLog::name_counters(const std::vector<std::string>& names) {
    for (const auto& [name, count] : named_counters(names, counters_))
        if (count > 0 || !entrant_.is_engine()) tally_.add_counter(name, count);
    counters_ = {};
}

SearchTally WorkLog::finish(const std::vector<std::string>& counter_names) {
    name_counters(counter_names);
    return std::move(tally_);
}

}  // namespace taikai

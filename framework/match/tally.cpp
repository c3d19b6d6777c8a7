#include <algorithm>
#include <cmath>

#include <taikai/match/tally.hpp>

namespace taikai {
namespace {

template <std::size_t Size>
void add_each(std::array<std::uint64_t, Size>& sums, const std::array<std::uint64_t, Size>& more) {
    for (std::size_t i = 0; i < Size; ++i) sums[i] += more[i];
}

}  // namespace

SearchTally& SearchTally::operator+=(const SearchTally& other) {
    add_counts(other);
    for (const auto sum : {&SearchTally::moves, &SearchTally::depth_moves, &SearchTally::depth_sum,
                           &SearchTally::log_nodes_sum, &SearchTally::node_overruns})
        this->*sum += other.*sum;
    pruning.moves += other.pruning.moves;
    pruning.estimated_moves += other.pruning.estimated_moves;
    add_capped(pruning.visited, other.pruning.visited);
    pruning.full_tree = std::min(pruning.full_tree + other.pruning.full_tree, largest_tree_size);
    by_ply.resize(std::max(by_ply.size(), other.by_ply.size()));
    for (std::size_t ply = 0; ply < other.by_ply.size(); ++ply) {
        by_ply[ply].moves += other.by_ply[ply].moves;
        add_capped(by_ply[ply].nodes, other.by_ply[ply].nodes);
    }
    for (const auto& [name, count] : other.counters) add_counter(name, count);
    return *this;
}

// Keeping the first in the alphabet, and not the first to come, makes the order of adding irrelevant.
void SearchTally::add_counter(const std::string& name, std::uint64_t count) {
    add_capped(counters[name], count);
    if (counters.size() > most_counter_names) counters.erase(std::prev(counters.end()));
}

std::optional<double> SearchTally::branching() const {
    const std::optional<double> log_per_ply = quotient(static_cast<double>(log_nodes_sum) / 1e6, depth_sum);
    if (!log_per_ply || nodes == 0) return std::nullopt;
    return std::exp(*log_per_ply);
}

std::optional<double> TimeTally::nodes_per_second() const {
    if (nodes == 0) return std::nullopt;
    return quotient(static_cast<double>(nodes) * 1e9, nanoseconds);
}

TimeTally& TimeTally::operator+=(const TimeTally& other) {
    moves += other.moves;
    nanoseconds += other.nanoseconds;
    add_capped(nodes, other.nodes);
    delayed_moves += other.delayed_moves;
    return *this;
}

Tally& Tally::operator+=(const Tally& other) {
    for (std::size_t i = 0; i < 2; ++i) {
        add_each(outcomes[i], other.outcomes[i]);
        add_each(faults[i], other.faults[i]);
        search[i] += other.search[i];
        time[i] += other.time[i];
    }
    add_each(game_pairs, other.game_pairs);
    plies += other.plies;
    return *this;
}

}  // namespace taikai

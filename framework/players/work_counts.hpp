// The counters of taikai_work that mean the same for every AI. One that is listed here is summed, stored, and
// shown in every table and document of work.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <taikai/abi/turn.h>
#include <taikai/base/capped_sum.hpp>
#include <taikai/base/quotient.hpp>

namespace taikai {

// Sums over searches.
struct WorkCounts {
    std::uint64_t nodes = 0;
    std::uint64_t cutoffs = 0;
    std::uint64_t first_move_cutoffs = 0;
    std::uint64_t skipped_moves = 0;
    std::uint64_t table_hits = 0;
    std::uint64_t evaluations = 0;
    std::uint64_t playouts = 0;

    // For the TAIKAI_FIELDS of a struct that extends this one.
    WorkCounts& counts() { return *this; }
    const WorkCounts& counts() const { return *this; }

    void add_counts(const taikai_work& work);
    void add_counts(const WorkCounts& more);
    // Whether a sum, or one of the AI's own `counters` by name, has stopped at largest_count.
    bool is_capped(const auto& counters) const;

    // Nothing without cutoffs, or for an AI that counts them and tells no more about them.
    std::optional<double> first_move_cutoff_rate() const {
        if (first_move_cutoffs + skipped_moves == 0) return std::nullopt;
        return quotient(first_move_cutoffs, cutoffs);
    }
};

struct WorkCounter {
    std::string_view key;
    std::string_view title;  // empty if people are not shown it
    std::uint64_t taikai_work::* reported;
    std::uint64_t WorkCounts::* sum;
};

// Add a new one at the end: results.db has columns for the first seven, in this order.
inline constexpr std::array work_counters{
    WorkCounter{"nodes", "Nodes", &taikai_work::nodes, &WorkCounts::nodes},
    WorkCounter{"cutoffs", "Cutoffs", &taikai_work::cutoffs, &WorkCounts::cutoffs},
    WorkCounter{"first_move_cutoffs", "", &taikai_work::first_move_cutoffs, &WorkCounts::first_move_cutoffs},
    WorkCounter{"skipped_moves", "", &taikai_work::skipped_moves, &WorkCounts::skipped_moves},
    WorkCounter{"table_hits", "Table hits", &taikai_work::table_hits, &WorkCounts::table_hits},
    WorkCounter{"evaluations", "Evals", &taikai_work::evaluations, &WorkCounts::evaluations},
    WorkCounter{"playouts", "Playouts", &taikai_work::playouts, &WorkCounts::playouts},
};

inline void WorkCounts::add_counts(const taikai_work& work) {
    for (const WorkCounter& counter : work_counters) add_capped(this->*counter.sum, work.*counter.reported);
}

inline void WorkCounts::add_counts(const WorkCounts& more) {
    for (const WorkCounter& counter : work_counters) add_capped(this->*counter.sum, more.*counter.sum);
}

bool WorkCounts::is_capped(const auto& counters) const {
    for (const WorkCounter& counter : work_counters)
        if (this->*counter.sum >= largest_count) return true;
    return std::ranges::any_of(counters, [](const auto& own) { return own.second >= largest_count; });
}

// An AI's own counter, without the mark that taikai_ai::counters explains.
inline std::string shown_counter_name(const std::string& declared) {
    return declared.ends_with('?') ? declared.substr(0, declared.size() - 1) : declared;
}

using NamedCounter = std::pair<std::string, std::uint64_t>;

// Those of an AI's own counters that are to be shown.
inline std::vector<NamedCounter> named_counters(const std::vector<std::string>& declared,
                                                std::span<const std::uint64_t> counts) {
    std::vector<NamedCounter> named;
    for (std::size_t i = 0; i < std::min(declared.size(), counts.size()); ++i)
        if (counts[i] > 0 || !declared[i].ends_with('?'))
            named.emplace_back(shown_counter_name(declared[i]), counts[i]);
    return named;
}

}  // namespace taikai

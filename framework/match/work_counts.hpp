#pragma once

#include <cstdint>
#include <optional>

namespace taikai {

// The counters of taikai_work that mean the same for every AI, summed over searches.
struct WorkCounts {
    std::uint64_t nodes = 0;
    std::uint64_t cutoffs = 0;
    std::uint64_t first_move_cutoffs = 0;
    std::uint64_t skipped_moves = 0;
    std::uint64_t table_hits = 0;
    std::uint64_t evaluations = 0;
    std::uint64_t playouts = 0;

    // Nothing without cutoffs, or for an AI that counts them and tells no more about them.
    std::optional<double> first_move_cutoff_rate() const {
        if (cutoffs == 0 || first_move_cutoffs + skipped_moves == 0) return std::nullopt;
        return static_cast<double>(first_move_cutoffs) / static_cast<double>(cutoffs);
    }

    // `more` is one search's taikai_work, or another sum.
    void add_counts(const auto& more) {
        nodes += more.nodes;
        cutoffs += more.cutoffs;
        first_move_cutoffs += more.first_move_cutoffs;
        skipped_moves += more.skipped_moves;
        table_hits += more.table_hits;
        evaluations += more.evaluations;
        playouts += more.playouts;
    }
};

}  // namespace taikai

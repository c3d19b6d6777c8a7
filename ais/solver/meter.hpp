// Counts a search's work and ends it when its budget is spent.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include <taikai/sdk/turn.hpp>

namespace taikai::solver {

// Unwinds a search. Nothing is stored on the way out, so the table stays true.
struct OutOfBudget {};

class Meter {
public:
    static constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

    std::uint64_t nodes = 0;
    std::uint64_t cutoffs = 0;
    std::uint64_t first_move_cutoffs = 0;
    std::uint64_t skipped_moves = 0;
    std::uint64_t table_hits = 0;
    std::uint64_t evaluations = 0;
    std::uint64_t static_bounds = 0;  // nodes settled by stable discs or zugzwang, with no move tried

    // From now on the search ends before `nodes` passes `max_nodes`, or soon after the deadline or a call to stop.
    void limit(Turn& turn, std::uint64_t max_nodes, Turn::Clock::time_point deadline) {
        turn_ = &turn;
        max_nodes_ = max_nodes;
        deadline_ = deadline;
        next_check_ = 0;
    }

    void report(taikai_work& work) const {
        work.nodes = nodes;
        work.cutoffs += cutoffs;
        work.first_move_cutoffs += first_move_cutoffs;
        work.skipped_moves += skipped_moves;
        work.table_hits += table_hits;
        work.evaluations += evaluations;
    }

    // Counts a node, or throws OutOfBudget. The caller may then add `reserved` more to `nodes` unchecked.
    void enter(std::uint64_t reserved = 0) {
        if (nodes + reserved >= next_check_) [[unlikely]] {
            check(reserved);
        }
        ++nodes;
    }

    bool has_left(std::uint64_t count) const { return max_nodes_ - nodes >= count; }

    // Throws OutOfBudget if the time is up.
    void poll() { check(0); }

    // A node with `moves` moves failed high on the last of those it `searched`.
    void failed_high(int searched, int moves) {
        cutoffs += static_cast<std::uint64_t>(searched < moves);
        first_move_cutoffs += static_cast<std::uint64_t>(searched == 1 && moves > 1);
        skipped_moves += static_cast<std::uint64_t>(moves - searched);
    }

private:
    static constexpr std::uint64_t nodes_between_checks = 2048;

    [[gnu::noinline]] void check(std::uint64_t reserved) {
        if (nodes + reserved >= max_nodes_) throw OutOfBudget{};
        if (turn_ != nullptr) {
            turn_->work().nodes = nodes;  // the host reads it to show progress, and to tell a long search from a hang
            if (turn_->stop_requested() || Turn::Clock::now() >= deadline_) throw OutOfBudget{};
        }
        next_check_ = std::min(max_nodes_, nodes + nodes_between_checks);
    }

    std::uint64_t max_nodes_ = unlimited;
    std::uint64_t next_check_ = 0;
    Turn* turn_ = nullptr;
    Turn::Clock::time_point deadline_;
};

}  // namespace taikai::solver

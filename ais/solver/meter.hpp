// Counts a search's work and ends it when its budget is spent.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>
#include <utility>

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

    // From now on the search ends before `nodes` passes `max_nodes`, or soon after `interrupted` returns true.
    void limit(std::uint64_t max_nodes, std::function<bool()> interrupted) {
        max_nodes_ = max_nodes;
        interrupted_ = std::move(interrupted);
        next_check_ = 0;
    }

    // Counts a node, or throws OutOfBudget. The caller may then add `reserved` more to `nodes` unchecked.
    void enter(std::uint64_t reserved = 0) {
        if (nodes + reserved >= next_check_) [[unlikely]] {
            check(reserved);
        }
        ++nodes;
    }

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
        if (nodes + reserved >= max_nodes_ || (interrupted_ && interrupted_())) {
            throw OutOfBudget{};
        }
        next_check_ = std::min(max_nodes_, nodes + nodes_between_checks);
    }

    std::uint64_t max_nodes_ = unlimited;
    std::uint64_t next_check_ = 0;
    std::function<bool()> interrupted_;
};

}  // namespace taikai::solver

#pragma once

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <optional>
#include <span>

#include <taikai/abi/extensions.h>
#include <taikai/games/game.hpp>
#include <taikai/sdk/random.hpp>

namespace taikai {

// All that an AI gets for one move, apart from the position. Valid only during the call.
class Turn {
public:
    using Clock = std::chrono::steady_clock;

    Turn(const taikai_turn& raw, Random& random) : raw_(raw), random_(random) {
        if (raw.time_us > 0) [[unlikely]]
            deadline_ = Clock::now() + std::chrono::microseconds(raw.time_us);
    }

    // Never empty, and never a pass.
    std::span<const Move> legal() const { return {raw_.legal, raw_.legal_count}; }
    std::span<const Move> history() const { return {raw_.history, raw_.history_count}; }
    // Seeded for each game. Use no other source of chance, or games cannot be reproduced.
    Random& random() const { return random_; }

    // The counters for this move: `++turn.work().nodes`.
    taikai_work& work() const { return *raw_.work; }
    void report_depth(int plies) const { raw_.work->depth = static_cast<std::uint64_t>(plies); }
    void report_value(double value) const {
        raw_.work->value = value;
        raw_.work->flags |= TAIKAI_HAS_VALUE;
    }

    // Whether moves are being recorded. Only then is a score that choosing has given worth reporting.
    bool keeps_scores() const { return raw_.size > offsetof(taikai_turn, scores) && raw_.scores != nullptr; }
    void report_score(Move move, double score) const {
        if (!keeps_scores()) return;
        const auto found = std::ranges::find(legal(), move);
        if (found != legal().end()) raw_.scores[found - legal().begin()] = score;
    }

    std::optional<std::chrono::microseconds> time_limit() const {
        return raw_.time_us > 0 ? std::optional(std::chrono::microseconds(raw_.time_us)) : std::nullopt;
    }
    std::optional<std::uint64_t> node_limit() const {
        return raw_.node_limit > 0 ? std::optional(raw_.node_limit) : std::nullopt;
    }
    bool has_budget() const { return raw_.time_us > 0 || raw_.node_limit > 0; }
    bool stop_requested() const { return taikai_should_stop(&raw_) != 0; }
    bool out_of_nodes() const { return raw_.node_limit > 0 && raw_.work->nodes >= raw_.node_limit; }
    // When the time is up; the clock's last moment if there is no limit.
    Clock::time_point deadline() const { return raw_.time_us > 0 ? deadline_ : Clock::time_point::max(); }
    // Reads the clock, which costs about as much as a node does.
    bool out_of_time() const { return raw_.time_us > 0 && Clock::now() >= deadline_; }

    // Whether to return a move now. Cheap enough for every node: it reads the clock on one call in 64.
    bool should_stop() { return out_of_nodes() || stop_requested() || clock_has_run_out(); }

    const taikai_turn& raw() const { return raw_; }

private:
    bool clock_has_run_out() {
        if (!expired_ && ++polls_ % 64 == 0) expired_ = out_of_time();
        return expired_;
    }

    const taikai_turn& raw_;
    Random& random_;
    Clock::time_point deadline_;
    std::uint32_t polls_ = 0;
    bool expired_ = false;
};

}  // namespace taikai

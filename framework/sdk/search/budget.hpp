#pragma once

#include <algorithm>
#include <chrono>

#include <taikai/sdk/turn.hpp>

namespace taikai::search {

// A little of a move's time is kept back for leaving the search and handing over the move.
constexpr std::chrono::microseconds time_to_search(std::chrono::microseconds time) {
    constexpr std::chrono::microseconds longest_reserve{2000};
    return time - std::min(time / 10, longest_reserve);
}

// Tells a search when to stop: at the node limit, at the stop flag, or just before its time is up.
class Budget {
public:
    explicit Budget(const Turn& turn) : turn_(turn), timed_(turn.time_limit().has_value()) {
        if (!timed_) return;
        last_reading_ = Turn::Clock::now();
        deadline_ = last_reading_ + time_to_search(*turn.time_limit());
    }

    // Cheap enough for every node.
    bool spent() {
        return turn_.out_of_nodes() || turn_.stop_requested() || (timed_ && --calls_to_reading_ <= 0 && late());
    }

private:
    static constexpr std::chrono::microseconds reading_interval{20};
    static constexpr int longest_stride = 64;

    // The clock is read often if nodes are slow, and seldom if they are quick.
    [[gnu::noinline]] bool late() {
        const auto now = Turn::Clock::now();
        if (now >= deadline_) return true;
        stride_ = now - last_reading_ < reading_interval ? std::min(stride_ + 1, longest_stride) : 1;
        calls_to_reading_ = stride_;
        last_reading_ = now;
        return false;
    }

    const Turn& turn_;
    bool timed_;
    int stride_ = 1;
    int calls_to_reading_ = 1;
    Turn::Clock::time_point last_reading_;
    Turn::Clock::time_point deadline_;
};

}  // namespace taikai::search

// How long the champion thinks about a move.
#pragma once

#include <algorithm>
#include <chrono>

#include <taikai/sdk/search/budget.hpp>

namespace taikai::champion {

struct Pace {
    std::chrono::microseconds last_start;  // no round begins later
    std::chrono::microseconds end;
};

// The turn must have a time limit.
inline Pace pace_of(const taikai_turn& turn, int empties) {
    using std::chrono::microseconds;
    if (turn.clock_us <= 0) {
        // Time that is left over is lost, and even half a round can find a better move.
        const microseconds time = search::time_to_search(microseconds(turn.time_us));
        return {time, time};
    }
    // Once the ending is solved, the last moves take almost no time, so two shares are enough for them.
    constexpr int empties_when_solved = 14;
    const std::int64_t plies = std::max(empties - empties_when_solved, 0) + 4;
    const std::int64_t share = 2 * turn.clock_us / plies + turn.increment_us;
    std::int64_t end = std::min(5 * share / 2, turn.clock_us / 2);
    // A budget below any fair share means that a single move has a limit too.
    if (turn.time_us < turn.clock_us / (empties / 2 + 3)) end = std::min(end, turn.time_us);
    // A round takes about as long as all before it, so one that starts later would overrun the share.
    return {microseconds(std::min(share * 55 / 100, end)), microseconds(end)};
}

}  // namespace taikai::champion

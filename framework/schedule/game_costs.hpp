#pragma once

#include <taikai/plan/task.hpp>

namespace taikai {

// Seconds of one thread, over so many games.
struct TimeSpent {
    double seconds = 0;
    std::uint64_t games = 0;
};

// The time of a batch that is likely to recur. A hang is not, as a few of them end the pair.
double usual_seconds(const Done& done);

// How long each player thinks in a game, which tells how long a pair will take before it has met.
class GameCosts {
public:
    explicit GameCosts(std::size_t players) : players_(players) {}

    void note(const Pair& pair, const Done& done);
    // `met` is the pair's own record, which counts for more as it grows. Nothing until both have played.
    std::optional<double> seconds_per_game(const Pair& pair, const TimeSpent& met) const;

private:
    std::vector<TimeSpent> players_;
};

}  // namespace taikai

// Where a tuning stands.
#pragma once

#include <taikai/games/position.hpp>
#include <taikai/stats/spsa.hpp>

namespace taikai {

struct TuningResult {
    struct Point {
        std::uint64_t games = 0;
        ParamValues values;
    };

    std::string player;
    Position game;
    std::vector<TunedParam> params;
    ParamValues values;  // the ones to use
    std::uint64_t planned_games = 0;
    std::uint64_t games = 0;
    std::uint64_t forfeits = 0;
    std::vector<Point> path;  // a few hundred points, evenly spread
    std::vector<std::string> warnings;

    // These differ from run to run.
    std::size_t threads = 0;
    std::uint64_t games_reused = 0;
    double seconds = 0;
    double thinking_seconds = 0;  // of all threads, in the games that were timed
    std::vector<std::string> incidents{};
};

}  // namespace taikai

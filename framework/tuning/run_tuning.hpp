// A whole tuning, from a config to a folder with its steps and its closing match.
#pragma once

#include <taikai/summary/tuning_result.hpp>
#include <taikai/tournament/run.hpp>
#include <taikai/tuning/tuning_plan.hpp>

namespace taikai {

struct TuningObserver {
    std::function<void(const TuningResult&)> started;  // once the stored steps have been counted
    std::function<void(const TuningResult&)> progressed;
    std::function<void(const Progress&)> match_progressed;
    // While the folder is still locked. With `has_match`, its current run is the closing match.
    std::function<void(const TuningResult&, bool has_match)> ended;
};

// Plays the steps and the games that the folder lacks. Returns false if it was interrupted.
bool run_tuning(TuningPlan& tuning, const RunOptions& options, const TuningObserver& observer);

}  // namespace taikai

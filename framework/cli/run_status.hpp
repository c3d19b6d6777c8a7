#pragma once

#include <taikai/tournament/supervisor.hpp>

#include "progress.hpp"

namespace taikai::cli {

// What `run` says on standard error before, during and after the games.
class RunStatus {
public:
    RunStatus(const Plan& plan, std::filesystem::path folder);

    void start(const Execution& execution) const;
    void show(const Progress& progress);
    void clear() { line_.clear(); }
    void end(bool finished) const;

private:
    void warn_early();

    const Plan& plan_;
    std::filesystem::path folder_;
    std::optional<RunInfo> last_run_;  // in that folder
    ProgressLine line_;
    Clock::time_point started_ = Clock::now();
    bool has_warned_ = false;
};

}  // namespace taikai::cli

#pragma once

#include <taikai/tournament/supervisor.hpp>

#include "progress.hpp"

namespace taikai::cli {

// What `run` says on standard error before, during and after the games.
class RunStatus {
public:
    RunStatus(const Plan& plan, std::filesystem::path folder) : plan_(plan), folder_(std::move(folder)) {}

    void start(const Execution& execution) const;
    void show(const Progress& progress);
    void clear() { line_.clear(); }
    void end(bool finished) const;

private:
    const Plan& plan_;
    std::filesystem::path folder_;
    ProgressLine line_;
};

}  // namespace taikai::cli

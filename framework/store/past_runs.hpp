// All that a results folder has held, and not only its current run.
#pragma once

#include <taikai/store/results.hpp>

namespace taikai {

// What a run came to. It is stored when the next run takes its place, which release 1 did not do.
struct RunOutcome {
    std::string verdict;
    std::uint64_t games = 0;
    bool complete = false;
};

struct PastRun {
    std::int64_t number = 0;
    std::string started;  // UTC, as in 2026-01-31T09:30:00Z
    RunInfo info;
    std::optional<RunOutcome> outcome;
};

class PastRuns {
public:
    // Throws InputError for a missing, damaged or newer file.
    explicit PastRuns(const std::filesystem::path& folder);
    ~PastRuns();

    // The oldest first.
    const std::vector<PastRun>& runs() const { return runs_; }
    // The stored games of each two players under one set of conditions, as far as they follow on from game 0. The
    // pair's numbers are those of the run that began them.
    void for_each_match(const std::function<void(const PastRun&, const PairResult&)>& action) const;

private:
    std::unique_ptr<Database> database_;
    std::vector<PastRun> runs_;
};

}  // namespace taikai

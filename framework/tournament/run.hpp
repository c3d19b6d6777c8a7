// A whole run, from a config to a results folder.
#pragma once

#include <taikai/cluster/cluster.hpp>
#include <taikai/tournament/supervisor.hpp>

namespace taikai {

struct RunOptions {
    std::filesystem::path folder;
    bool fresh = false;
    Cluster* cluster = nullptr;
};

struct RunObserver {
    std::function<void(const Execution&)> started;  // once the stored games have been counted
    std::function<void(const Progress&)> progressed;
    std::function<void()> ended;  // while the folder is still locked
};

// Under reports/, and named after the tournament as far as that is safe.
std::filesystem::path default_folder(const std::string& name);

// Plays the games that the folder lacks. Returns false if it was interrupted.
bool run_tournament(Plan& plan, const RunOptions& options, const RunObserver& observer);

// The two parts of that, for a caller that holds the folder's lock. The first prepares the plan, starts the workers
// on all ranks, and returns what `play` does.
bool with_workers(Plan& plan, const RunOptions& options, const std::function<bool(WorkerPool&)>& play);
bool play_missing_games(const Plan& plan, const RunOptions& options, WorkerPool& pool, const RunObserver& observer);

// The part of every rank but 0.
void assist_tournament(Cluster& cluster, const std::function<Config()>& load,
                       const std::function<std::filesystem::path(const Config&)>& folder_of);

}  // namespace taikai

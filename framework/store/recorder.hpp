// Writes a run into results.db. It adds games, and never changes or removes one.
#pragma once

#include <taikai/store/batch.hpp>
#include <taikai/store/past_runs.hpp>
#include <taikai/store/results.hpp>

namespace taikai {

// Makes the folder and keeps other runs out of it. The lock goes with its process, even after kill -9.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);

private:
    Descriptor file_;
};

struct StoredBatch {
    std::int64_t id = 0;
    GameRange range;
    std::uint64_t kept = 0;
    bool has_records = false;
};

class Seal;

// Nothing is visible, or lasts, until commit(). Hold the folder's lock first.
class Recorder {
public:
    // Starts a new current run, with no pairs yet. A fresh one finds no match of an earlier run.
    // `info` must outlive it. `last_outcome` is that of the run whose place it takes.
    Recorder(const std::filesystem::path& folder, const RunInfo& info, bool fresh,
             const std::optional<RunOutcome>& last_outcome = std::nullopt);
    ~Recorder();

    std::int64_t run() const { return run_; }

    // `key` is a digest of all that decides the pair's games.
    std::optional<std::int64_t> find_match(const std::string& key);
    std::int64_t add_match(const std::string& key, const std::string& a, const std::string& b);
    // By their first game, the longest first. They can overlap, if `games` or `keep_games` has changed.
    void for_each_stored(std::int64_t match, const std::function<void(const StoredBatch&)>& action);
    Batch read(std::int64_t batch);

    // Games numbered from `limit` on do not count.
    void set_pair(const Pair& pair, std::uint64_t limit, Stop stop);
    StoredBatch store(std::int64_t match, const Batch& batch);
    // Kept games numbered from `keep_games` on stay in the file, but out of this run.
    void count(const Pair& pair, const StoredBatch& batch, std::uint64_t keep_games);

    // Rounds count from 1. It replaces what was set for that one before.
    void set_round(std::size_t number, const Round& round);
    // From the games that are counted so far.
    void read_result(Match& match, const Contest& contest);

    void commit(const Execution& execution);

private:
    std::unique_ptr<Database> database_;
    std::unique_ptr<Seal> seal_;
    const RunInfo& info_;
    std::int64_t run_ = 0;
    std::int64_t epoch_ = 0;
};

}  // namespace taikai

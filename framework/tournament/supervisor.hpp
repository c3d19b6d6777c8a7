// Hands out the schedule to a pool and stores what comes back. It never loads a plugin.
#pragma once

#include <taikai/plan/plan.hpp>
#include <taikai/schedule/pace.hpp>
#include <taikai/schedule/stages.hpp>
#include <taikai/store/recorder.hpp>
#include <taikai/tournament/dispatcher.hpp>
#include <taikai/tournament/edit_watch.hpp>
#include <taikai/tournament/held_writes.hpp>
#include <taikai/tournament/write_queue.hpp>
#include <taikai/worker/worker_pool.hpp>

namespace taikai {

struct Progress {
    std::uint64_t done = 0;  // reused games included
    std::uint64_t left = 0;
    double games_per_second = 0;
    double seconds_left = 0;  // 0 until there is a basis for it
    std::optional<double> llr;
};

class Supervisor final : private TaskSource {
public:
    // Reuses the stored games that still hold, and makes this run the folder's current one.
    Supervisor(const Plan& plan, Recorder& recorder, WorkerPool& pool, int ranks);

    const Execution& execution() const { return execution_; }
    // Plays all that is missing. Returns false if it was interrupted.
    bool run(const std::function<void(const Progress&)>& on_progress);

private:
    std::optional<Task> take() override;
    void give_back(const Task& task, GameRange games) override { schedule_.give_back(task.pair, games); }
    void accept(const Task& task, Done done, bool is_retest) override;

    bool begin_unplayed_stage();
    bool play_stage(const std::function<void(const Progress&)>& on_progress);
    void handle_event(Clock::time_point deadline);
    void write(const Pair& pair, Batch batch, bool may_be_shutdown);
    void write_limit(const Pair& pair, const PairProgress& progress);
    void note_overruns(const Pair& pair, const std::array<bool, 2>& overran);
    void await_late_shutdown() const;
    bool is_waiting() const;
    void commit();
    Progress progress() const;
    double seconds() const { return std::chrono::duration<double>(Clock::now() - started_).count(); }

    const Plan& plan_;
    Recorder& recorder_;
    WorkerPool& pool_;
    Schedule schedule_;
    Stages stages_;
    Dispatcher dispatcher_;
    EditWatch edits_;
    Pace pace_;
    Execution execution_;
    Clock::time_point started_ = Clock::now();
    Clock::time_point next_progress_;
    Clock::time_point next_commit_;
    std::set<std::size_t> overrunners_;
    Clock::time_point last_crash_;
    HeldWrites held_;
    WriteQueue writes_;  // while it has a write, only it may use the recorder
};

}  // namespace taikai

// Hands out the schedule to a pool and stores what comes back. It never loads a plugin.
#pragma once

#include <taikai/plan/plan.hpp>
#include <taikai/schedule/pace.hpp>
#include <taikai/schedule/schedule.hpp>
#include <taikai/store/recorder.hpp>
#include <taikai/tournament/blame.hpp>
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

class Supervisor {
public:
    // Reuses the stored games that still hold, and makes this run the folder's current one.
    Supervisor(const Plan& plan, Recorder& recorder, WorkerPool& pool, int ranks);

    const Execution& execution() const { return execution_; }
    // Plays all that is missing. Returns false if it was interrupted.
    bool run(const std::function<void(const Progress&)>& on_progress);

private:
    void hand_out_tasks();
    void handle(Event event);
    void store(Done done);
    void write(const Pair& pair, Batch batch, bool may_be_shutdown);
    void write_limit(const Pair& pair, const PairProgress& progress);
    void note_overruns(const Pair& pair, const std::array<bool, 2>& overran);
    void await_late_shutdown() const;
    bool suspects_the_game(const LostTasks& lost, const std::vector<Task>& suspects);
    [[noreturn]] void stop_for(const std::string& cause);
    void recover(const LostTasks& lost);
    bool is_waiting() const;
    void wind_down();
    void commit();
    Progress progress() const;
    double seconds() const { return std::chrono::duration<double>(Clock::now() - started_).count(); }

    const Plan& plan_;
    Recorder& recorder_;
    WorkerPool& pool_;
    Schedule schedule_;
    Blame blame_;
    EditWatch edits_;
    Pace pace_;
    Execution execution_;
    std::map<std::uint64_t, Task> in_flight_;
    std::uint64_t last_task_ = 0;
    bool has_game_failed_ = false;
    Clock::time_point started_ = Clock::now();
    std::set<std::size_t> overrunners_;
    Clock::time_point last_crash_;
    HeldWrites held_;
    WriteQueue writes_;  // once it has a write, only it may use the recorder
};

}  // namespace taikai

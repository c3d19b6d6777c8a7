// Hands tasks to a pool, and sees each one through: whatever fails, its games come back played or are given back.
#pragma once

#include <taikai/plan/plan.hpp>
#include <taikai/tournament/blame.hpp>
#include <taikai/worker/worker_pool.hpp>

namespace taikai {

// Whoever wants the games: a tournament, or a tuning. No two of its tasks may share a game of a pair.
class TaskSource {
public:
    TaskSource() = default;
    TaskSource(const TaskSource&) = delete;
    TaskSource& operator=(const TaskSource&) = delete;
    virtual ~TaskSource() = default;

    // Nothing if no game can be started now.
    virtual std::optional<Task> take() = 0;
    // Games of a task that are still to be played. There may be none.
    virtual void give_back(const Task& task, GameRange games) = 0;
    // The task's first games, or all of them. A retest's time says nothing about the others'.
    virtual void accept(const Task& task, Done done, bool is_retest) = 0;
};

// The games cannot go on, through no player's fault.
struct CannotGoOn : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class Dispatcher {
public:
    Dispatcher(const Plan& plan, WorkerPool& pool, TaskSource& source);

    void hand_out_tasks();
    // Waits for one event at most. Throws CannotGoOn.
    void handle_event(Clock::time_point deadline);
    // Collects the games that end at once. A long move is not waited for.
    void wind_down();

    const std::map<std::uint64_t, Task>& in_flight() const { return in_flight_; }
    bool has_retests_waiting() const { return blame_.has_waiting(); }
    // Failures that no player could be blamed for, since the last call.
    std::vector<std::string> take_incidents() { return blame_.take_incidents(); }

private:
    void accept(Done done);
    void recover(const LostTasks& lost);
    bool suspects_the_game(const LostTasks& lost, const std::vector<Task>& suspects);

    const Plan& plan_;
    WorkerPool& pool_;
    TaskSource& source_;
    Blame blame_;
    std::map<std::uint64_t, Task> in_flight_;
    std::uint64_t last_task_ = 0;
    bool has_game_failed_ = false;
};

}  // namespace taikai

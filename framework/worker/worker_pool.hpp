#pragma once

#include <taikai/plan/task.hpp>
#include <taikai/process/channel.hpp>

namespace taikai {

// The threads that play tasks, on this machine or on many. Each task ends in exactly one event.
class WorkerPool {
public:
    WorkerPool() = default;
    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;
    virtual ~WorkerPool() = default;

    // One being played and one waiting, so that no thread idles while its result is stored.
    static constexpr std::size_t tasks_per_thread = 2;

    virtual std::size_t threads() const = 0;
    virtual bool has_room() const = 0;
    virtual void assign(const Task& task) = 0;
    // Call it often, as it also watches for hangs.
    virtual std::optional<Event> next_event(Clock::time_point deadline) = 0;
    // From now on every task ends after its current game.
    virtual void hurry() = 0;
};

}  // namespace taikai

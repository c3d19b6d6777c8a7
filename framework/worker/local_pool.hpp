#pragma once

#include <set>

#include <taikai/plan/plan.hpp>
#include <taikai/process/job.hpp>
#include <taikai/worker/heartbeat.hpp>
#include <taikai/worker/worker_pool.hpp>

namespace taikai {

// One worker process, started when there is work and again whenever it dies or hangs.
class LocalPool final : public WorkerPool {
public:
    LocalPool(const Plan& plan, std::size_t threads, std::filesystem::path log)
        : plan_(plan), threads_(threads), log_(std::move(log)) {}

    std::size_t threads() const override { return threads_; }
    bool has_room() const override { return tasks_.size() < tasks_per_thread * threads_; }
    void assign(const Task& task) override;
    std::optional<Event> next_event(Clock::time_point deadline) override;
    void hurry() override { hurrying_ = true; }

private:
    struct LastSeen {
        std::uint64_t task = 0;
        std::uint64_t game = 0;
        std::uint64_t call = 0;
        std::uint64_t waits = 0;
        Clock::duration on_task{};
        Clock::duration on_call{};
    };

    std::optional<std::size_t> look_for_hang();
    bool has_clocks() const;
    LostTasks abandon_games();
    LostTasks give_up_worker(const std::string& cause, std::optional<std::size_t> hung_thread);

    const Plan& plan_;
    std::size_t threads_;
    std::filesystem::path log_;
    std::shared_ptr<Heartbeat> heartbeats_;  // the first of one for each thread
    std::optional<Job> worker_;
    std::set<std::uint64_t> tasks_;
    std::vector<LastSeen> last_seen_;
    Clock::time_point last_look_ = Clock::now();
    bool hurrying_ = false;
};

}  // namespace taikai

#include <algorithm>
#include <thread>

#include <taikai/base/text.hpp>
#include <taikai/process/shared_memory.hpp>
#include <taikai/process/signals.hpp>
#include <taikai/worker/local_pool.hpp>
#include <taikai/worker/worker.hpp>

namespace taikai {
namespace {

constexpr auto look_period = std::chrono::milliseconds(20);
// Finished games must reach the store soon, however wrong the guess behind the batch's size was.
constexpr auto longest_task = std::chrono::milliseconds(700);
// A longer gap between looks means that we were suspended, and the worker with us.
constexpr Clock::duration longest_gap = std::chrono::milliseconds(250);

}  // namespace

void LocalPool::assign(const Task& task) {
    if (!worker_) {
        heartbeats_ = shared_with_children<Heartbeat>(threads_);
        last_seen_.assign(threads_, {});
        worker_.emplace([this](JobLink& link) { run_worker(plan_, {heartbeats_.get(), threads_}, link); }, log_);
    }
    tasks_.insert(task.id);
    worker_->send(wire::encode(task));
}

std::optional<Event> LocalPool::next_event(Clock::time_point deadline) {
    if (!worker_) {
        std::this_thread::sleep_until(deadline);
        return std::nullopt;
    }
    do {
        if (const std::optional<std::size_t> thread = look_for_hang())
            return give_up_worker("a player hung for " + duration_text(last_seen_[*thread].on_call), thread);
        try {
            const std::optional<std::string> message = worker_->receive(std::min(deadline, last_look_ + look_period));
            if (take_resumption() && has_clocks()) return abandon_games();
            if (!message) continue;
            auto event = wire::decode<Event>(*message);
            if (const auto* done = std::get_if<Done>(&event)) tasks_.erase(done->task);
            if (const auto* lost = std::get_if<LostTasks>(&event)) tasks_.erase(lost->tasks.at(0).task);
            return event;
        } catch (const JobEnded& failure) {
            return give_up_worker(std::string("the worker ") + failure.what(), std::nullopt);
        }
    } while (Clock::now() < deadline);
    return std::nullopt;
}

std::optional<std::size_t> LocalPool::look_for_hang() {
    const Clock::time_point now = Clock::now();
    if (now < last_look_ + look_period) return std::nullopt;
    const Clock::duration passed = std::min(now - std::exchange(last_look_, now), longest_gap);
    for (std::size_t thread = 0; thread < threads_; ++thread) {
        Heartbeat& heartbeat = heartbeats_.get()[thread];
        LastSeen seen{heartbeat.task, heartbeat.game, heartbeat.call, heartbeat.waits};
        LastSeen& last = last_seen_[thread];
        if (seen.task == last.task) seen.on_task = last.on_task + passed;
        if (seen.task == last.task && seen.game == last.game && seen.call == last.call && seen.waits == last.waits)
            seen.on_call = last.on_call + passed;
        last = seen;
        if (seen.task == 0) continue;
        if (hurrying_ || seen.on_task > longest_task) heartbeat.close_task = seen.task;
        if (seen.on_call > heartbeat.patience[seen.call % 2].load()) return thread;
    }
    return std::nullopt;
}

bool LocalPool::has_clocks() const {
    return std::ranges::any_of(plan_.config().players, [](const PlayerSpec& player) { return player.limits.timed(); });
}

// Clocks ran on while we were suspended, which must not cost anybody a game.
LostTasks LocalPool::abandon_games() {
    LostTasks lost = give_up_worker("the run was suspended", std::nullopt);
    lost.harmless = true;
    for (LostTask& task : lost.tasks) task.suspect_game.reset();
    return lost;
}

LostTasks LocalPool::give_up_worker(const std::string& cause, std::optional<std::size_t> hung_thread) {
    worker_.reset();
    LostTasks lost{.cause = cause, .hung = hung_thread.has_value()};
    for (const std::uint64_t task : std::exchange(tasks_, {})) {
        lost.tasks.push_back({.task = task});
        for (std::size_t thread = 0; thread < threads_; ++thread) {
            const Heartbeat& heartbeat = heartbeats_.get()[thread];
            const bool is_suspect = !hung_thread || thread == *hung_thread;  // any thread may have caused a crash
            if (is_suspect && heartbeat.task == task) lost.tasks.back().suspect_game = heartbeat.game;
        }
    }
    return lost;
}

}  // namespace taikai

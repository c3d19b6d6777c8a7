#include <algorithm>
#include <ctime>
#include <sstream>

#include <unistd.h>

#include <taikai/process/core_wait.hpp>
#include <taikai/process/machine.hpp>

namespace taikai {
namespace {

Micros clock_tick() { return Micros(1'000'000 / sysconf(_SC_CLK_TCK)); }

// Of all cores since the machine started.
Micros total_stolen() {
    constexpr int steal_column = 8;
    std::istringstream line(read_start("/proc/stat"));
    std::string label;
    line >> label;
    std::int64_t ticks = 0;
    for (int column = 1; column <= steal_column; ++column) line >> ticks;
    return line ? ticks * clock_tick() : Micros{};
}

// The kernel takes long over that file on a large machine, so it is not read for every move.
Micros recent_total_stolen() {
    thread_local Micros total{};
    thread_local Clock::time_point next_reading;
    if (Clock::now() < next_reading) return total;
    total = total_stolen();
    next_reading = Clock::now() + std::chrono::milliseconds(100);
    return total;
}

}  // namespace

std::chrono::nanoseconds thread_cpu_time() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

// For a running thread, schedstat's time is up to a tick old, and would pass one player's work on to the next.
// Asking for the exact time can cost the thread its core, so that is done outside the span whose waits count.
CoreWaitMeter::CoreWaitMeter(ThreadGroup* group) : group_(group), stolen_at_start_(recent_total_stolen()) {
    const std::chrono::nanoseconds own_running = thread_cpu_time();
    at_start_ = times_by_thread();
    at_start_[gettid()].running = own_running;
}

Micros CoreWaitMeter::stolen() const {
    const Micros counted = total_stolen() - stolen_at_start_;
    return counted > Micros{} ? counted + clock_tick() : Micros{};
}

std::map<int, CoreWaitMeter::Times> CoreWaitMeter::times_by_thread() const {
    std::vector<int> threads = group_ != nullptr ? group_->threads() : std::vector<int>();
    threads.push_back(gettid());
    std::map<int, Times> times;
    for (const int thread : threads) {
        const std::string numbers = read_thread_file(thread, "schedstat");
        if (numbers.empty()) continue;
        char* rest = nullptr;
        times[thread].running = std::chrono::nanoseconds(std::strtoll(numbers.c_str(), &rest, 10));
        times[thread].waited = std::chrono::nanoseconds(std::strtoll(rest, nullptr, 10));
    }
    return times;
}

CoreWaitMeter::Reading CoreWaitMeter::read() const {
    static const int cores = available_cores();
    std::map<int, Times> at_end = times_by_thread();
    at_end[gettid()].running = thread_cpu_time();
    Times all;
    std::chrono::nanoseconds busiest{};
    for (const auto& [thread, now] : at_end) {
        const Times before = at_start_.contains(thread) ? at_start_.at(thread) : Times{};
        all.running += now.running - before.running;
        all.waited += now.waited - before.waited;
        busiest = std::max(busiest, now.running - before.running);
    }
    return {.waited = duration_cast<Micros>(all.waited),
            .running = duration_cast<Micros>(std::max(busiest, all.running / cores))};
}

}  // namespace taikai

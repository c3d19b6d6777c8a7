// Tells the time that a player took from the time that a busy machine kept it waiting for a core.
#pragma once

#include <map>

#include <taikai/process/thread_group.hpp>

namespace taikai {

// What the calling thread has used.
std::chrono::nanoseconds thread_cpu_time();

// It measures from its construction, for the calling thread and for `group`, if there is one.
// On a kernel without scheduler statistics, no wait is seen.
class CoreWaitMeter {
public:
    struct Reading {
        Micros waited{};   // by all threads together
        Micros running{};  // the least wall time in which they could have done their work

        // What is left of `elapsed`. Threads that only wait for each other's cores gain nothing by it.
        Micros own_share(Micros elapsed) const { return std::max(elapsed - waited, running); }
    };

    explicit CoreWaitMeter(ThreadGroup* group);
    Reading read() const;
    // At most how long a virtual machine's host took the machine's cores away. Linux cannot say from which thread.
    Micros stolen() const;

private:
    struct Times {
        std::chrono::nanoseconds running{};
        std::chrono::nanoseconds waited{};
    };
    std::map<int, Times> times_by_thread() const;

    ThreadGroup* group_;
    std::map<int, Times> at_start_;
    Micros stolen_at_start_;
};

}  // namespace taikai

#pragma once

#include <chrono>
#include <ctime>

namespace taikai::test {

// By the thread's own CPU time, so that it does as much work however busy the machine is.
inline void compute_for(std::chrono::nanoseconds time) {
    const auto used = [] {
        timespec now{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
        return std::chrono::seconds(now.tv_sec) + std::chrono::nanoseconds(now.tv_nsec);
    };
    for (const auto end = used() + time; used() < end;) {
    }
}

}  // namespace taikai::test

#include <gtest/gtest.h>

#include <taikai/process/core_wait.hpp>

namespace taikai {
namespace {

using namespace std::chrono_literals;

void compute_for(std::chrono::nanoseconds time) {
    const std::chrono::nanoseconds end = thread_cpu_time() + time;
    while (thread_cpu_time() < end) {
    }
}

// Reading the wall clock does not bring the kernel's count up to date, as asking for CPU time does.
void spin_for(std::chrono::nanoseconds time) {
    const Clock::time_point end = Clock::now() + time;
    while (Clock::now() < end) {
    }
}

TEST(CoreWaitMeter, CountsItsOwnWorkAndNoneFromBefore) {
    for (int move = 0; move < 20; ++move) {
        spin_for(2ms);
        const Clock::time_point began = Clock::now();
        const CoreWaitMeter meter(nullptr);
        compute_for(200us);
        const Micros running = meter.read().running;
        EXPECT_GE(running, 200us);
        EXPECT_LE(running, Clock::now() - began + 100us);  // the two clocks may run at slightly different rates
    }
}

}  // namespace
}  // namespace taikai

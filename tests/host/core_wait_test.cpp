#include <gtest/gtest.h>

#include <taikai/process/core_wait.hpp>

#include "support/compute.hpp"

namespace taikai {
namespace {

using namespace std::chrono_literals;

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
        test::compute_for(200us);
        const Micros running = meter.read().running;
        EXPECT_GE(running, 200us);
        EXPECT_LE(running, Clock::now() - began + 100us);  // the two clocks may run at slightly different rates
    }
}

}  // namespace
}  // namespace taikai

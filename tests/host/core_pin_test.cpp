#include <thread>

#include <gtest/gtest.h>

#include <taikai/process/core_pin.hpp>
#include <taikai/process/machine.hpp>

namespace taikai {
namespace {

TEST(CorePin, HoldsOneCoreAndGivesTheOthersBack) {
    const int cores = available_cores();
    {
        const CorePin pin;
        EXPECT_EQ(available_cores(), 1);
        EXPECT_EQ(sched_getcpu(), CorePin::core());
    }
    EXPECT_EQ(available_cores(), cores);
    EXPECT_EQ(CorePin::core(), any_core);
}

TEST(CorePin, NeverSharesACore) {
    const CorePin pin;
    int other = 0;
    // A new thread inherits our one core, so it finds none free.
    std::thread([&] {
        const CorePin second;
        other = CorePin::core();
    }).join();
    EXPECT_EQ(other, any_core);
}

}  // namespace
}  // namespace taikai

#include <algorithm>
#include <array>
#include <atomic>
#include <utility>

#include <unistd.h>

#include <taikai/process/core_pin.hpp>

namespace taikai {
namespace {

std::array<std::atomic<bool>, CPU_SETSIZE> claimed_cores;
thread_local int pinned_core = any_core;

}  // namespace

ThreadAffinity::ThreadAffinity() { sched_getaffinity(0, sizeof allowed_, &allowed_); }

ThreadAffinity::ThreadAffinity(int process) : thread_(process), core_(pinned_core) {
    sched_getaffinity(getpid(), sizeof allowed_, &allowed_);
}

void ThreadAffinity::stay_on(int core) {
    if (!allows(core)) core = any_core;
    if (std::exchange(core_, core) == core) return;
    cpu_set_t only{};
    if (core != any_core) CPU_SET(core, &only);
    sched_setaffinity(thread_, sizeof only, core == any_core ? &allowed_ : &only);
}

// It starts from the core that the kernel chose, which knows of the machine's other work.
CorePin::CorePin() {
    const int current = std::max(sched_getcpu(), 0);
    for (int step = 0; step < CPU_SETSIZE && pinned_core == any_core; ++step) {
        const int core = (current + step) % CPU_SETSIZE;
        if (affinity_.allows(core) && !claimed_cores[static_cast<std::size_t>(core)].exchange(true)) pinned_core = core;
    }
    affinity_.stay_on(pinned_core);
}

CorePin::~CorePin() {
    if (pinned_core != any_core) claimed_cores[static_cast<std::size_t>(std::exchange(pinned_core, any_core))] = false;
}

int CorePin::core() { return pinned_core; }

}  // namespace taikai

// Two processes that only wait for each other run best on one core: waking another that has gone idle can
// cost several times a quick move, above all in a virtual machine.
#pragma once

#include <sched.h>

namespace taikai {

inline constexpr int any_core = -1;

// Keeps a thread on one core, or lets it go again.
class ThreadAffinity {
public:
    // For the thread that makes it.
    ThreadAffinity();
    // For the main thread of a child, which may have inherited a pin.
    explicit ThreadAffinity(int process);
    ThreadAffinity(const ThreadAffinity&) = delete;
    ThreadAffinity& operator=(const ThreadAffinity&) = delete;
    ~ThreadAffinity() { stay_on(any_core); }

    bool allows(int core) const { return core >= 0 && CPU_ISSET(core, &allowed_); }
    void stay_on(int core);

private:
    cpu_set_t allowed_{};
    int thread_ = 0;
    int core_ = any_core;
};

// For its life, this thread has a core that no other CorePin of the process has. If none is free, it does nothing.
class CorePin {
public:
    CorePin();
    ~CorePin();

    // That of the calling thread, or any_core.
    static int core();

private:
    ThreadAffinity affinity_;
};

}  // namespace taikai

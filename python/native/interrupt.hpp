// Python acts on Ctrl-C only between its own instructions, so a native search must be told to come back.
#pragma once

#include <atomic>
#include <csignal>
#include <cstdint>
#include <utility>

namespace taikai::python {

// For as long as it lives, SIGINT also raises a flag. It is for the main thread, while Python handles that signal.
class StopOnInterrupt {
public:
    explicit StopOnInterrupt(std::uint32_t& flag) : outer_(stop_flag.exchange(&flag)) {
        if (outer_ != nullptr) return;
        struct sigaction action{};
        action.sa_handler = on_interrupt;
        sigaction(SIGINT, nullptr, &pythons_action);
        is_installed_ = pythons_action.sa_handler != SIG_DFL && pythons_action.sa_handler != SIG_IGN &&
                        (pythons_action.sa_flags & SA_SIGINFO) == 0;
        if (is_installed_) sigaction(SIGINT, &action, nullptr);
    }
    StopOnInterrupt(const StopOnInterrupt&) = delete;
    StopOnInterrupt& operator=(const StopOnInterrupt&) = delete;
    ~StopOnInterrupt() {
        if (is_installed_) sigaction(SIGINT, &pythons_action, nullptr);
        stop_flag = outer_;
    }

private:
    static void on_interrupt(int number) {
        pythons_action.sa_handler(number);
        if (std::uint32_t* flag = stop_flag) std::atomic_ref(*flag).store(1, std::memory_order_relaxed);
    }

    static inline std::atomic<std::uint32_t*> stop_flag = nullptr;
    static inline struct sigaction pythons_action{};
    std::uint32_t* outer_;
    bool is_installed_ = false;
};

}  // namespace taikai::python

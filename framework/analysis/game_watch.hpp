// Blames the game when its rules hang or overflow the stack on a thread that is not the main one.
#pragma once

#include <chrono>
#include <mutex>
#include <vector>

#include <taikai/rules/game_call.hpp>

namespace taikai {

class GameWatch {
public:
    // The thread that makes it is watched while it lasts.
    class Scope {
    public:
        explicit Scope(GameWatch& watch);
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope();

    private:
        GameWatch& watch_;
        std::vector<std::byte> signal_stack_;  // empty if the thread had one
    };

    // For another thread to call every `period`. Nothing can stop the watched one, so a hang ends the process.
    void end_if_hung(std::chrono::microseconds period, std::chrono::microseconds patience);

private:
    std::mutex mutex_;
    const GameCall* call_ = nullptr;
    std::uint64_t last_call_ = 0;
    std::chrono::microseconds waited_{};  // in periods, so that a suspended program loses nothing
};

}  // namespace taikai

#pragma once

#include <array>
#include <atomic>
#include <cstdint>

#include <taikai/process/channel.hpp>

namespace taikai {

// Where one worker thread is, in memory that the supervisor shares. The supervisor polls it for hangs and
// reads it after a crash, so the thread pays a plain store for each move and nothing else.
struct alignas(128) Heartbeat {
    std::atomic<std::uint64_t> task;  // 0 when idle
    std::atomic<std::uint64_t> game;
    std::atomic<std::uint64_t> call;              // twice the ply, plus the seat that is thinking
    std::atomic<std::uint64_t> waits;             // counts up while it waits for another process
    std::array<std::atomic<Micros>, 2> patience;  // by seat
    std::atomic<std::uint64_t> close_task;        // the supervisor names a task here to end it after its current game
};

}  // namespace taikai

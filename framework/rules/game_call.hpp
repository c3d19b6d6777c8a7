#pragma once

#include <array>
#include <cstddef>

#include <taikai/abi/game.h>

namespace taikai {

// What this thread has asked a watched game. Signal handlers read it.
struct GameCall {
    const taikai_game_rules* volatile game = nullptr;  // null between calls
    const char* volatile function = nullptr;
    const void* volatile position = nullptr;  // as it was, if the call takes a move that must be legal; else null
    volatile taikai_move move = 0;
    volatile std::uint64_t number = 0;
    alignas(std::uint64_t) std::array<std::byte, TAIKAI_MAX_POSITION_SIZE> copy{};  // of one that is played in place
};

inline constinit thread_local GameCall game_call;

}  // namespace taikai

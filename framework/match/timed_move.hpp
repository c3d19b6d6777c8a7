// One move, measured and charged to its player's clock.
#pragma once

#include <taikai/players/clock.hpp>
#include <taikai/players/player.hpp>

namespace taikai {

struct MoveTime {
    std::chrono::nanoseconds thinking{};  // under a time limit, without the waits for a core
    bool delayed = false;                 // those waits took a tenth or more of its budget
};

// Throws PlayerFault, for a loss on time too. `turn` must hold the clock's budget.
Move timed_move(Player& player, const taikai_turn& turn, GameClock& clock, MoveTime& time);

}  // namespace taikai

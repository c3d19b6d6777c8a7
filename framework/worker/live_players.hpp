#pragma once

#include <taikai/plan/plan.hpp>
#include <taikai/players/player.hpp>

namespace taikai {

// One thread's live players. It holds only the last few, so that a large field does not hold a table
// or a process for each player.
class LivePlayers {
public:
    explicit LivePlayers(const Plan& plan) : plan_(plan) {}

    // Starts the player if it must, and throws PlayerFault if that fails. The reference stays valid
    // through the next call.
    Player& get(std::size_t player, bool isolated);
    void dismiss(std::size_t player);

private:
    struct Live {
        std::size_t number;
        bool isolated;
        std::unique_ptr<Player> player;
    };

    const Plan& plan_;
    std::vector<Live> live_;  // the most recently used last
};

}  // namespace taikai

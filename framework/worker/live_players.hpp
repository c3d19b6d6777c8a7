#pragma once

#include <taikai/base/recently_used.hpp>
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
    Player& get(std::size_t player, bool isolated) {
        live_.drop([&](const Live& live) { return live.number == player && live.isolated != isolated; });
        const Placement placement = isolated ? Placement::own_process : Placement::this_process;
        const auto start = [&] { return Live{player, isolated, start_player(plan_.entrant(player), placement)}; };
        return *live_.get([&](const Live& live) { return live.number == player; }, start).player;
    }

    void dismiss(std::size_t player) {
        live_.drop([&](const Live& live) { return live.number == player; });
    }

private:
    struct Live {
        std::size_t number;
        bool isolated;
        std::unique_ptr<Player> player;
    };

    const Plan& plan_;
    RecentlyUsed<Live> live_{4};
};

}  // namespace taikai

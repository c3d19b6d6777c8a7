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
    Player& get(std::size_t player, bool isolated, const std::vector<ParamText>& params) {
        const auto entrant = [&] {
            return params.empty() ? plan_.entrant(player) : with_settings(plan_.entrant(player), params);
        };
        const auto start = [&] {
            return Live{player, isolated, params,
                        start_player(entrant(), isolated ? Placement::own_process : Placement::this_process)};
        };
        const auto is_it = [&](const Live& live) { return live.number == player; };
        live_.drop([&](const Live& live) { return is_it(live) && live.isolated != isolated; });
        Live& live = live_.get(is_it, start);
        if (live.params == params) return *live.player;
        live.params = params;
        if (can_restart_in_place(plan_.entrant(player)) && live.player->restart_as(entrant())) return *live.player;
        dismiss(player);
        return *live_.get(is_it, start).player;
    }
    void dismiss(std::size_t player) {
        live_.drop([&](const Live& live) { return live.number == player; });
    }

private:
    // A plugin that is not thread-safe may have kept its old settings in a global variable.
    static bool can_restart_in_place(const Entrant& entrant) {
        return entrant.is_engine() || entrant.ai.has_flag(TAIKAI_THREAD_SAFE);
    }

    struct Live {
        std::size_t number;
        bool isolated;
        std::vector<ParamText> params;  // of the task that it was started for
        std::unique_ptr<Player> player;
    };

    const Plan& plan_;
    RecentlyUsed<Live> live_{4};
};

}  // namespace taikai

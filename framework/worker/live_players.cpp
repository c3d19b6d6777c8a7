#include <algorithm>

#include <taikai/worker/live_players.hpp>

namespace taikai {

Player& LivePlayers::get(std::size_t player, bool isolated) {
    constexpr std::size_t most_live = 4;
    const auto found = std::ranges::find(live_, player, &Live::number);
    if (found != live_.end() && found->isolated == isolated) {
        std::rotate(found, found + 1, live_.end());
    } else {
        dismiss(player);
        if (live_.size() == most_live) live_.erase(live_.begin());
        live_.push_back(
            {player, isolated,
             start_player(plan_.entrant(player), isolated ? Placement::own_process : Placement::this_process)});
    }
    return *live_.back().player;
}

void LivePlayers::dismiss(std::size_t player) {
    std::erase_if(live_, [player](const Live& live) { return live.number == player; });
}

}  // namespace taikai

#include <taikai/players/player_process.hpp>
#include <taikai/worker/live_players.hpp>

namespace taikai {
namespace {

constexpr std::size_t most_recent_players = 4;
constexpr auto slow_start = std::chrono::milliseconds(10);

// A plugin that is not thread-safe may have kept its old settings in a global variable.
bool can_restart_in_place(const Entrant& entrant) {
    return entrant.is_engine() || entrant.ai.has_flag(TAIKAI_THREAD_SAFE);
}

}  // namespace

Player& LivePlayers::get(std::size_t player, bool isolated, const std::vector<ParamText>& params) {
    if (Live* live = bring_to_front(player); live != nullptr && live->isolated == isolated) {
        if (live->params == params) return *live->player;
        live->params = params;
        if (can_restart_in_place(plan_.entrant(player)) && live->player->restart_as(entrant_for(player, params)))
            return *live->player;
    }
    dismiss(player);
    make_room();
    const Clock::time_point began = Clock::now();
    std::unique_ptr<Player> started =
        start_player(entrant_for(player, params), isolated ? Placement::own_process : Placement::this_process);
    recent_.push_front({player, isolated, params, std::move(started), Clock::now() - began > slow_start});
    return *recent_.front().player;
}

void LivePlayers::dismiss(std::size_t player) {
    for (std::list<Live>* list : {&recent_, &resting_})
        list->remove_if([&](const Live& live) { return live.number == player; });
}

Entrant LivePlayers::entrant_for(std::size_t player, const std::vector<ParamText>& params) const {
    return params.empty() ? plan_.entrant(player) : with_settings(plan_.entrant(player), params);
}

LivePlayers::Live* LivePlayers::bring_to_front(std::size_t player) {
    if (const auto recent = std::ranges::find(recent_, player, &Live::number); recent != recent_.end()) {
        recent_.splice(recent_.begin(), recent_, recent);
        return &recent_.front();
    }
    const auto resting = std::ranges::find(resting_, player, &Live::number);
    if (resting == resting_.end()) return nullptr;
    std::list<Live> woken;
    woken.splice(woken.begin(), resting_, resting);
    make_room();
    recent_.splice(recent_.begin(), woken);
    return &recent_.front();
}

// Among the recent ones, for one more.
void LivePlayers::make_room() {
    if (recent_.size() < most_recent_players) return;
    Live oldest = std::move(recent_.back());
    recent_.pop_back();
    PlayerProcess* process = oldest.player->own_process();
    if (process == nullptr || !oldest.was_slow_to_start || !process->await_idleness()) return;
    oldest.resident_bytes = process->resident_bytes();
    if (oldest.resident_bytes > memory_for_resting_) return;
    resting_.push_front(std::move(oldest));
    std::uint64_t bytes = 0;
    for (const Live& live : resting_) bytes += live.resident_bytes;
    for (; resting_.size() > most_resting || bytes > memory_for_resting_; resting_.pop_back())
        bytes -= resting_.back().resident_bytes;
}

}  // namespace taikai

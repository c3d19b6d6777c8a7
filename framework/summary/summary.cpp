#include <algorithm>

#include <fmt/format.h>

#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>
#include <taikai/summary/summary.hpp>

namespace taikai {
namespace {

// After a space, a name that starts with a dash would be read as a flag.
std::string flag_with_value(std::string_view name, const std::string& value) {
    return fmt::format("--{}{}{}", name, value.starts_with('-') ? '=' : ' ', shell_word(value));
}

}  // namespace

std::vector<std::size_t> Summary::places() const {
    std::vector<std::size_t> by_player(players.size());
    for (std::size_t place = 0; place < standings.size(); ++place) by_player[standings[place]] = place;
    return by_player;
}

std::optional<PairSummary> Summary::find_pair(std::size_t player, std::size_t opponent) const {
    const auto key_of = [](const PairSummary& pair) { return std::pair<std::size_t, std::size_t>(pair.a, pair.b); };
    const std::pair<std::size_t, std::size_t> key = std::minmax(player, opponent);
    const auto found = std::ranges::lower_bound(pairs, key, {}, key_of);
    if (found == pairs.end() || key_of(*found) != key) return std::nullopt;
    return found->a == player ? *found : reversed(*found);
}

std::optional<std::size_t> Summary::configured_anchor() const {
    for (std::size_t player = 0; player < info.players.size(); ++player)
        if (name_of(player) == info.anchor) return player;
    return std::nullopt;
}

std::optional<std::size_t> Summary::anchor() const {
    const std::optional<std::size_t> player = configured_anchor();
    return player && players[*player].rating.group ? player : std::nullopt;
}

std::vector<std::size_t> Summary::select(std::vector<std::size_t> among, bool (PlayerTally::*test)() const) const {
    std::erase_if(among, [&](std::size_t player) { return !(tallies[player].*test)(); });
    return among;
}

bool Summary::has_defaults() const {
    return std::ranges::any_of(players, [](const RatedPlayer& player) { return player.by_default.losses > 0; });
}

std::string Summary::replay_command(const Forfeit& forfeit) const {
    return fmt::format("taikai replay {} {} {} --index {}", folder_word(),
                       flag_with_value("first", name_of(forfeit.seats[0])),
                       flag_with_value("second", name_of(forfeit.seats[1])), forfeit.game.index);
}

std::string Summary::replay_command(std::size_t loser) const {
    return fmt::format("taikai replay {} {}", folder_word(), flag_with_value("player", name_of(loser)));
}

std::string Summary::folder_word() const {
    const std::string path = shown_path(folder);
    return shell_word(path.starts_with('-') ? "./" + path : path);
}

}  // namespace taikai

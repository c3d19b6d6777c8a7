#include <algorithm>

#include <fmt/format.h>

#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>
#include <taikai/summary/summary.hpp>

namespace taikai {
namespace {

std::optional<double> quotient(double amount, std::uint64_t count) {
    return count == 0 ? std::nullopt : std::optional(amount / static_cast<double>(count));
}

}  // namespace

std::optional<double> Record::score() const { return quotient(points(), games()); }

std::vector<std::uint64_t> PairSummary::counts() const {
    if (std::ranges::max(game_pairs) > 0) return {game_pairs.begin(), game_pairs.end()};
    const auto games = record().counts();
    return {games.begin(), games.end()};
}

Record PairSummary::by_default() const {
    return {.wins = faultless[0] ? defaulted : 0, .losses = to_blame[0] ? defaulted : 0};
}

MatchStatistics PairSummary::statistics() const {
    // Defaulted games move the score, but are no evidence of how far it can be trusted.
    std::vector<std::uint64_t> samples = counts();
    const double played = moments_of(samples).samples;
    if (played == 0) return {};
    const std::uint64_t games_in_a_sample = samples.size() / 2;
    const std::uint64_t added = both_to_blame() ? 0 : (defaulted + games_in_a_sample - 1) / games_in_a_sample;
    (to_blame[0] ? samples.front() : samples.back()) += added;

    MatchStatistics match = match_statistics(samples, dependence.diluted(1 + static_cast<double>(added) / played));
    if (inconclusive()) {
        match.los.reset();
        match.significant = false;
    }
    return match;
}

MatchStatistics PairSummary::statistics_as_played() const {
    PairSummary played = *this;
    played.defaulted = 0;
    return played.statistics();
}

PairSummary PairSummary::reversed() const {
    PairSummary other = *this;
    std::swap(other.a, other.b);
    other.by_seat = {by_seat[1].reversed(), by_seat[0].reversed()};
    std::ranges::reverse(other.game_pairs);
    std::ranges::reverse(other.unplayed);
    std::ranges::reverse(other.to_blame);
    std::ranges::reverse(other.faultless);
    return other;
}

void PooledRecord::add(const PairSummary& pair) {
    by_seat = {by_seat[0] + pair.by_seat[0], by_seat[1] + pair.by_seat[1]};
    by_default = by_default + pair.by_default();
    weighted_games += static_cast<double>(pair.record().games()) / pair.dependence.weight();
}

double PooledRecord::independence(std::optional<std::size_t> seat) const {
    const double within_pairs = quotient(weighted_games, record().games()).value_or(1);
    return 1 / std::max(within_pairs, seat ? widening.by_seat[*seat] : widening.overall);
}

std::optional<Rate> PooledRecord::rate(std::uint64_t successes, std::optional<std::size_t> seat) const {
    return rate_of(static_cast<double>(successes), static_cast<double>(record(seat).games()), independence(seat));
}

std::optional<Rate> PooledRecord::score() const {
    const Record scored = record() + by_default;
    const double share_played = quotient(static_cast<double>(record().games()), scored.games()).value_or(1);
    return rate_of(scored.points(), static_cast<double>(scored.games()), independence({}) * share_played);
}

std::optional<double> PlayerSummary::mean_depth() const {
    return quotient(static_cast<double>(search.depth_sum), search.depth_moves);
}

std::optional<double> PlayerSummary::branching() const {
    const auto log_per_ply = quotient(static_cast<double>(search.log_nodes_sum) / 1e6, search.depth_sum);
    return log_per_ply && search.nodes > 0 ? std::optional(std::exp(*log_per_ply)) : std::nullopt;
}

std::optional<double> PlayerSummary::seconds_per_move() const {
    return quotient(static_cast<double>(time.nanoseconds) / 1e9, time.moves);
}

std::optional<double> PlayerSummary::nodes_per_second() const {
    return time.nodes == 0 ? std::nullopt : quotient(static_cast<double>(time.nodes) * 1e9, time.nanoseconds);
}

std::optional<PruningSummary> pruning_of(const SearchTally& search) {
    const PruningTally& tally = search.pruning;
    if (tally.full_tree == 0) return std::nullopt;
    return PruningSummary{.pruned = tally.full_tree > tally.visited ? tally.full_tree - tally.visited : 0,
                          .ratio = static_cast<double>(tally.visited) / static_cast<double>(tally.full_tree),
                          .estimated = tally.estimated_moves > 0,
                          .sampled = tally.moves < search.depth_moves};
}

std::optional<PairSummary> Summary::find_pair(std::size_t player, std::size_t opponent) const {
    const auto key_of = [](const PairSummary& pair) { return std::pair<std::size_t, std::size_t>(pair.a, pair.b); };
    const std::pair<std::size_t, std::size_t> key = std::minmax(player, opponent);
    const auto found = std::ranges::lower_bound(pairs, key, {}, key_of);
    if (found == pairs.end() || key_of(*found) != key) return std::nullopt;
    return found->a == player ? *found : found->reversed();
}

std::optional<std::size_t> Summary::anchor() const {
    for (std::size_t player = 0; player < players.size(); ++player)
        if (name_of(player) == info.anchor && players[player].rating.group) return player;
    return std::nullopt;
}

bool Summary::has_defaults() const {
    return std::ranges::any_of(players, [](const PlayerSummary& player) { return player.by_default.losses > 0; });
}

MatchStatistics Summary::first_player_advantage() const {
    return match_statistics(seats.by_seat[0].counts(), {.group_size = 1 / seats.independence(0)});
}

std::string Summary::replay_command(const Forfeit& forfeit) const {
    // After a space, a name that starts with a dash would be read as a flag.
    const auto flag = [](std::string_view name, const std::string& value) {
        return fmt::format("--{}{}{}", name, value.starts_with('-') ? '=' : ' ', shell_word(value));
    };
    return fmt::format("taikai replay {} {} {} --index {}", folder_word(), flag("first", name_of(forfeit.seats[0])),
                       flag("second", name_of(forfeit.seats[1])), forfeit.game.index);
}

std::string Summary::folder_word() const {
    const std::string path = shown_path(folder);
    return shell_word(path.starts_with('-') ? "./" + path : path);
}

}  // namespace taikai

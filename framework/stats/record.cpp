#include <algorithm>

#include <taikai/stats/record.hpp>

namespace taikai {

std::vector<std::uint64_t> PairRecord::counts() const {
    if (std::ranges::max(game_pairs) > 0) return {game_pairs.begin(), game_pairs.end()};
    const auto games = record().counts();
    return {games.begin(), games.end()};
}

Record PairRecord::by_default() const {
    return {.wins = faultless[0] ? defaulted : 0, .losses = to_blame[0] ? defaulted : 0};
}

MatchStatistics PairRecord::statistics() const {
    // Defaulted games move the score, but are no evidence of how far it can be trusted.
    std::vector<std::uint64_t> samples = counts();
    const double played = moments_of(samples).samples;
    if (played == 0) return {};
    const std::uint64_t games_in_a_sample = samples.size() / 2;
    const std::uint64_t added = both_to_blame() ? 0 : (defaulted + games_in_a_sample - 1) / games_in_a_sample;
    if (to_blame[0]) samples.front() += added;
    else samples.back() += added;

    MatchStatistics match = match_statistics(samples, dependence.diluted(1 + static_cast<double>(added) / played));
    if (inconclusive) {
        match.los.reset();
        match.significant = false;
    }
    return match;
}

MatchStatistics PairRecord::statistics_as_played() const {
    PairRecord played = *this;
    played.defaulted = 0;
    return played.statistics();
}

void PairRecord::swap_sides() {
    std::swap(a, b);
    by_seat = {by_seat[1].reversed(), by_seat[0].reversed()};
    std::ranges::reverse(game_pairs);
    std::ranges::reverse(unplayed);
    std::ranges::reverse(to_blame);
    std::ranges::reverse(faultless);
}

void PooledRecord::add(const PairRecord& pair) {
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
    const double share_played = quotient(record().games(), scored.games()).value_or(1);
    return rate_of(scored.points(), static_cast<double>(scored.games()), independence({}) * share_played);
}

MatchStatistics PooledRecord::seat_statistics(std::size_t seat) const {
    return match_statistics(by_seat[seat].counts(), {.group_size = 1 / independence(seat)});
}

}  // namespace taikai

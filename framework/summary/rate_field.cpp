#include <algorithm>

#include <taikai/summary/rate_field.hpp>

namespace taikai {
namespace {

Encounter encounter_of(const PairSummary& pair) {
    Encounter met = Encounter::of(pair.a, pair.b, pair.counts());
    // A game whose partner is missing is in no sample, but its points count.
    met.games = static_cast<double>(pair.record().games());
    met.score = pair.record().points() / met.games;
    met.independence = static_cast<float>(pair.dependence.weight());
    for (std::size_t side = 0; side < 2; ++side)
        if (pair.to_blame[side]) met.defaulted[side] = static_cast<float>(pair.defaulted);
    return met;
}

// Between two players the ratings say what their match says. Its interval is the better one, and the verdict's.
void take_intervals_from_match(Summary& summary) {
    const PairSummary& match = summary.pairs.front();
    if (match.record().games() == 0 || match.both_to_blame()) return;
    const std::optional<std::size_t> anchor = summary.anchor();
    const double share_of_the_lead = anchor ? 1 : 0.5;
    for (const PairSummary& side : {match, match.reversed()}) {
        if (anchor == side.a) continue;
        const EloEstimate lead = side.statistics().elo;
        EloEstimate& rating = summary.players[side.a].rating.elo;
        if (lead.low) rating.low = std::min(*lead.low * share_of_the_lead, *rating.value);
        if (lead.high) rating.high = std::max(*lead.high * share_of_the_lead, *rating.value);
    }
}

void rank(Summary& summary) {
    // Rounded, so that the fit's last digits do not separate equal players.
    const auto order = [&](std::size_t player) {
        const Rating& rating = summary.players[player].rating;
        return std::pair(rating.group.value_or(summary.groups), -std::llround(rating.elo.value.value_or(0) * 1e4));
    };
    for (std::size_t player = 0; player < summary.players.size(); ++player)
        if (!summary.info.players[player].excluded) summary.standings.push_back(player);
    std::ranges::sort(summary.standings, {}, [&](std::size_t player) { return std::pair(order(player), player); });
    std::size_t group_begins = 0;
    for (std::size_t place = 0; place < summary.standings.size(); ++place) {
        const std::size_t player = summary.standings[place];
        if (!summary.players[player].rating.group) break;
        const std::size_t above = summary.standings[place == 0 ? 0 : place - 1];
        if (order(above).first != order(player).first) group_begins = place;
        const bool tied = place > 0 && order(above) == order(player);
        summary.players[player].rank = tied ? summary.players[above].rank : place - group_begins + 1;
    }
}

}  // namespace

void FieldRater::add(const PairSummary& pair, const PairResult& result) {
    if (pair.record().games() == 0) return;
    encounters_.push_back(encounter_of(pair));
    encounters_.back().opening_squares = static_cast<float>(shared_.add_pair(pair.a, pair.b, result.by_opening));
    const double samples = moments_of(pair.game_pairs).samples;
    most_samples_ = std::max(most_samples_, samples);
    const double expected = std::min(samples, most_opening_results / 2.0);
    if (result.complete && static_cast<double>(result.by_opening.size()) < expected) lacks_opening_results_ = true;
}

void FieldRater::finish(Summary& summary) {
    // A handful of known openings must not be taken for all that were played.
    constexpr std::size_t enough_to_go_by = 50;
    if (lacks_opening_results_ && shared_.openings() < enough_to_go_by)
        shared_ = SharedOpenings(summary.players.size());
    summary.lacks_opening_results = lacks_opening_results_;
    summary.openings_seen = shared_.openings();
    widen_rates(summary);
    rate(summary);
    if (summary.pairs.size() == 1) take_intervals_from_match(summary);
    rank(summary);
}

// Only a pair's first games are known by opening. Where later ones reuse those openings, they narrow nothing.
void FieldRater::widen_rates(Summary& summary) const {
    const OpeningSupply& supply = summary.info.opening_supply;
    const double known_samples = lacks_opening_results_ ? 1 : std::min(most_samples_, most_opening_results / 2.0);
    const double later_reuse = supply.uses(most_samples_) / supply.uses(known_samples);
    const auto with_later_reuse = [&](const RateWidening& known) {
        return RateWidening{{known.by_seat[0] * later_reuse, known.by_seat[1] * later_reuse},
                            known.overall * later_reuse};
    };
    for (std::size_t player = 0; player < summary.players.size(); ++player)
        summary.players[player].widening = with_later_reuse(shared_.widening(player));
    summary.seats.widening = with_later_reuse(shared_.widening_of_seats());
}

void FieldRater::rate(Summary& summary) {
    std::optional<std::size_t> anchor;
    for (std::size_t player = 0; player < summary.players.size(); ++player)
        if (summary.name_of(player) == summary.info.anchor) anchor = player;
    const std::vector<Rating> ratings = rate_players(summary.players.size(), std::move(encounters_), anchor, shared_);
    for (std::size_t player = 0; player < ratings.size(); ++player) {
        summary.players[player].rating = ratings[player];
        if (ratings[player].group) summary.groups = std::max(summary.groups, *ratings[player].group + 1);
    }
}

}  // namespace taikai

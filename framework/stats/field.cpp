#include <algorithm>

#include <taikai/stats/field.hpp>

namespace taikai {
namespace {

Encounter encounter_of(const PairRecord& pair) {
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
void take_intervals_from_match(RatedField& field, const PairRecord& match, std::optional<std::size_t> anchor) {
    if (match.record().games() == 0 || match.both_to_blame()) return;
    const bool anchored = anchor == match.a || anchor == match.b;
    const double share_of_the_lead = anchored ? 1 : 0.5;
    for (const PairRecord& side : {match, reversed(match)}) {
        if (anchor == side.a) continue;
        const EloEstimate lead = side.statistics().elo;
        EloEstimate& rating = field.players[side.a].rating.elo;
        if (lead.low) rating.low = std::min(*lead.low * share_of_the_lead, *rating.value);
        if (lead.high) rating.high = std::max(*lead.high * share_of_the_lead, *rating.value);
    }
}

void rank(RatedField& field) {
    // Rounded, so that the fit's last digits do not separate equal players.
    const auto order = [&](std::size_t player) {
        const Rating& rating = field.players[player].rating;
        return std::pair(rating.group.value_or(field.groups), -std::llround(rating.elo.value.value_or(0) * 1e4));
    };
    for (std::size_t player = 0; player < field.players.size(); ++player) field.standings.push_back(player);
    std::ranges::sort(field.standings, {}, [&](std::size_t player) { return std::pair(order(player), player); });
    std::size_t group_begins = 0;
    for (std::size_t place = 0; place < field.standings.size(); ++place) {
        const std::size_t player = field.standings[place];
        if (!field.players[player].rating.group) break;
        const std::size_t above = field.standings[place == 0 ? 0 : place - 1];
        if (order(above).first != order(player).first) group_begins = place;
        const bool tied = place > 0 && order(above) == order(player);
        field.players[player].rank = tied ? field.players[above].rank : place - group_begins + 1;
    }
}

}  // namespace

FieldRater::FieldRater(std::size_t players, std::size_t pairs) : shared_(players) {
    field_.players.resize(players);
    encounters_.reserve(pairs);
}

void FieldRater::add(const PairRecord& pair, std::span<const OpeningSample> by_opening, bool complete) {
    ++pairs_;
    last_pair_ = pair;
    for (const PairRecord& side : {pair, reversed(pair)}) {
        field_.players[side.a].add(side);
        field_.seats.add(side);
    }
    if (pair.record().games() == 0) return;
    encounters_.push_back(encounter_of(pair));
    encounters_.back().opening_squares = static_cast<float>(shared_.add_pair(pair.a, pair.b, by_opening));
    const double samples = moments_of(pair.game_pairs).samples;
    most_samples_ = std::max(most_samples_, samples);
    const double expected = std::min(samples, most_opening_results / 2.0);
    if (complete && static_cast<double>(by_opening.size()) < expected) field_.lacks_opening_results = true;
}

RatedField FieldRater::finish(const OpeningSupply& supply, std::optional<std::size_t> anchor) {
    // A handful of known openings must not be taken for all that were played.
    constexpr std::size_t enough_to_go_by = 50;
    if (field_.lacks_opening_results && shared_.openings() < enough_to_go_by)
        shared_ = SharedOpenings(field_.players.size());
    field_.openings_seen = shared_.openings();
    widen_rates(supply);
    rate(anchor);
    if (pairs_ == 1) take_intervals_from_match(field_, last_pair_, anchor);
    rank(field_);
    return std::move(field_);
}

// Only a pair's first games are known by opening. Where later ones reuse those openings, they narrow nothing.
void FieldRater::widen_rates(const OpeningSupply& supply) {
    const double known_samples = field_.lacks_opening_results ? 1 : std::min(most_samples_, most_opening_results / 2.0);
    const double later_reuse = supply.uses(most_samples_) / supply.uses(known_samples);
    const auto with_later_reuse = [&](const RateWidening& known) {
        return RateWidening{{known.by_seat[0] * later_reuse, known.by_seat[1] * later_reuse},
                            known.overall * later_reuse};
    };
    for (std::size_t player = 0; player < field_.players.size(); ++player)
        field_.players[player].widening = with_later_reuse(shared_.widening(player));
    field_.seats.widening = with_later_reuse(shared_.widening_of_seats());
}

void FieldRater::rate(std::optional<std::size_t> anchor) {
    const std::vector<Rating> ratings = rate_players(field_.players.size(), std::move(encounters_), anchor, shared_);
    for (std::size_t player = 0; player < ratings.size(); ++player) {
        field_.players[player].rating = ratings[player];
        if (ratings[player].group) field_.groups = std::max(field_.groups, *ratings[player].group + 1);
    }
}

}  // namespace taikai

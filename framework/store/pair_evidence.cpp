#include <algorithm>
#include <numeric>

#include <taikai/store/pair_evidence.hpp>

namespace taikai {

void PairEvidence::add(const Batch& batch) {
    sum_.add(batch);
    for (std::size_t i = 0; i < batch.fingerprints.size(); ++i) {
        const std::uint64_t seating = (batch.range.begin + i) % 2;
        fingerprints_.push_back(std::uint64_t{batch.fingerprints[i]} * 2 + seating);
    }
    for (std::size_t i = 0; i < batch.opening_results.size(); ++i)
        add_opening_result(batch.range.begin + i, batch.opening_results[i]);
}

void PairEvidence::add_opening_result(std::uint64_t index, OpeningResult result) {
    const auto last = std::exchange(last_result_, std::pair(index, result));
    const bool completes_pair = index % 2 == 1 && last && last->first + 1 == index;
    if (!completes_pair) return;
    samples_.push_back({result.opening(), {last->second.half_points(), result.half_points()}});
    if (info_.opening_supply.can_repeat()) groups_.add(samples_.back());
}

double PairEvidence::game_pairs() const {
    return std::accumulate(tally().game_pairs.begin(), tally().game_pairs.end(), 0.0);
}

Repetition PairEvidence::repetition() const {
    std::vector<std::uint64_t> games = fingerprints_;
    std::ranges::sort(games);
    const std::size_t distinct = games.size() - std::ranges::unique(games).size();
    Repetition found{static_cast<std::uint16_t>(games.size()), static_cast<std::uint16_t>(distinct)};

    std::uint64_t forfeits = 0;
    for (const auto& by_kind : tally().faults) forfeits = std::accumulate(by_kind.begin(), by_kind.end(), forfeits);
    if (forfeits == tally().games()) return found;  // they are alike because they were cut short

    // In a small game, players who break ties at random also repeat their games. Those are honest
    // samples, so there it takes a pair that plays each opening only one way from each seat.
    const bool alike_by_chance = info_.game.survey().is_small && (distinct + 1) / 2 > info_.opening_count;
    const bool early_copies = distinct > 0 && 2 * distinct <= games.size() && !alike_by_chance;
    const bool late_copies = groups_.holds_only_copies() && dependence().group_size >= 2;
    found.mostly_copies = early_copies || late_copies;
    return found;
}

Dependence PairEvidence::dependence() const {
    const OpeningSupply& supply = info_.opening_supply;
    if (!supply.pairs_games()) {
        const Repetition found = repetition();
        if (!found.mostly_copies) return {};
        return {.group_size = static_cast<double>(tally().games()) / found.distinct_games};
    }
    if (!supply.can_repeat()) return {};
    Dependence measured = groups_.dependence();
    if (!has_every_sample()) measured.group_size = supply.uses(game_pairs());
    return measured;
}

bool PairEvidence::is_exhausted() const {
    constexpr std::uint64_t games_to_be_sure = 200;
    const OpeningSupply& supply = info_.opening_supply;
    if (!supply.pairs_games()) return end() >= games_to_be_sure && repetition().mostly_copies;
    if (!supply.has_run_out(game_pairs())) return false;
    if (end() < most_opening_results && !groups_.is_likeness_measured())
        return false;  // the next games will measure it

    // Of the variance of the mean score, this share comes from the choice of openings, and no game can remove it.
    const Dependence found = dependence();
    return found.likeness * found.group_size * found.weight() >= 0.9;
}

std::optional<double> PairEvidence::checkpoint_llr(const SprtSettings& settings) const {
    if (end() == 0 || tally().games() != end() || next_checkpoint(end() - 1) != end()) return std::nullopt;
    const OpeningSupply& supply = info_.opening_supply;
    if (supply.can_repeat() && has_every_sample()) return sprt_llr(groups_.weighted_counts(), settings);
    const std::array games{tally().wins(1), tally().draws(), tally().wins(0)};
    const double llr = supply.pairs_games() ? sprt_llr(tally().game_pairs, settings) : sprt_llr(games, settings);
    return llr * dependence().weight();
}

}  // namespace taikai

#include <algorithm>

#include <taikai/summary/summary.hpp>

namespace taikai {
namespace {

void add_pair(Summary& summary, const PairResult& result) {
    const PairSummary& pair = summary.pairs.emplace_back(PairSummary{
        record_of_pair(result, summary.info), result.repetition, result.stop, result.faults.has_too_many_hangs()});
    summary.complete &= result.complete;
    summary.games += result.tally.games();
    summary.plies += result.tally.plies;
    summary.unplayed += result.unplayed[0] + result.unplayed[1];
    if (summary.info.opening_supply.can_repeat())
        summary.uses_per_opening = std::max(summary.uses_per_opening, pair.dependence.group_size);
    for (std::size_t side = 0; side < 2; ++side) {
        PlayerTally& player = summary.tallies[side == 0 ? pair.a : pair.b];
        player.search += result.tally.search[side];
        player.time += result.tally.time[side];
        for (std::size_t kind = 0; kind < player.faults.size(); ++kind) {
            player.faults[kind] += result.tally.faults[side][kind];
            summary.forfeited += result.tally.faults[side][kind];
        }
    }
}

void collect_forfeits(Summary& summary, const Results& results) {
    std::vector<std::array<std::uint64_t, 4>> wanted;
    std::uint64_t missing = 0;
    for (const PlayerTally& player : summary.tallies) {
        wanted.push_back(player.faults);
        for (std::uint64_t& count : wanted.back()) {
            count = std::min(count, forfeit_examples);
            missing += count;
        }
    }
    if (missing == 0) return;
    results.for_each_forfeit([&](const Pair& pair, const GameRecord& game) {
        const std::array<std::size_t, 2> seats = pair.seats(game.index);
        const std::size_t at_fault = seats[static_cast<std::size_t>(game.fault->seat)];
        std::uint64_t& count = wanted[at_fault][static_cast<std::size_t>(game.fault->kind)];
        if (count == 0) return true;
        summary.forfeits.push_back({seats, game});
        --count;
        --missing;
        return missing > 0;
    });
}

void summarize_sprt(Summary& summary, const Results& results, bool exhausted) {
    const PairSummary& pair = summary.pairs.at(0);
    SprtSummary& sprt = summary.sprt.emplace(SprtSummary{.path = results.sprt_path()});
    if (sprt.path.empty()) return;
    sprt.last = sprt.path.back();
    if (!pair.inconclusive) sprt.decision = sprt_decision(sprt.last.llr, *summary.info.sprt);
    if (pair.stop != Stop::sprt || sprt.decision != SprtDecision::undecided) return;
    sprt.out_of_openings = exhausted || pair.inconclusive;
    // Otherwise release 1 stopped it, on the strength of repeated openings.
    if (!sprt.out_of_openings) summary.complete = false;
}

}  // namespace

PairRecord record_of_pair(const PairResult& pair, const RunInfo& info) {
    const auto first_players_record = [&](std::size_t seating) {
        const auto& outcomes = pair.tally.outcomes[seating];
        return Record{outcomes[0], outcomes[1], outcomes[2]};
    };
    return {.a = static_cast<std::uint32_t>(pair.a),
            .b = static_cast<std::uint32_t>(pair.b),
            .by_seat = {first_players_record(0), first_players_record(1).reversed()},
            .game_pairs = info.paired() ? pair.tally.game_pairs : std::array<std::uint64_t, 5>{},
            .unplayed = pair.unplayed,
            .defaulted = pair.defaulted,
            .dependence = pair.dependence,
            .inconclusive = pair.repetition.is_inconclusive(),
            .to_blame = {pair.defaulted > 0 && pair.faults.is_to_blame(0),
                         pair.defaulted > 0 && pair.faults.is_to_blame(1)},
            .faultless = {pair.faults.faults[0] == 0, pair.faults.faults[1] == 0}};
}

Summary summarize(const Results& results) {
    Summary summary;
    summary.info = results.info();
    summary.folder = results.folder();
    const std::size_t players = summary.info.players.size();
    summary.tallies.resize(players);
    summary.pairs.reserve(summary.info.gauntlet ? players : players * players / 2);
    FieldRater rater(players, summary.pairs.capacity());
    bool exhausted = false;
    results.for_each_pair([&](const PairResult& pair) {
        add_pair(summary, pair);
        rater.add(summary.pairs.back(), pair.by_opening, pair.complete);
        exhausted = pair.exhausted;
    });
    static_cast<RatedField&>(summary) = rater.finish(summary.info.opening_supply, summary.configured_anchor());
    std::erase_if(summary.standings,
                  [&](std::size_t player) { return summary.info.players[player].excluded.has_value(); });
    collect_forfeits(summary, results);
    if (summary.info.sprt) summarize_sprt(summary, results, exhausted);
    return summary;
}

}  // namespace taikai

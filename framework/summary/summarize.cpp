#include <algorithm>

#include <taikai/pairing/knockout.hpp>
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

// It does nothing in a format without rounds.
class RoundScorer {
public:
    RoundScorer(Summary& summary, const Results& results) : summary_(summary), contest_(summary.info.contest()) {
        summary.rounds = results.rounds();
        for (Round& round : summary.rounds)
            for (Match& match : round.matches) matches_[std::minmax(match.first, match.second)] = &match;
    }

    void add(const PairResult& pair) {
        if (const auto found = matches_.find({pair.a, pair.b}); found != matches_.end())
            take_result(*found->second, contest_, pair, summary_.info);
    }

    void finish() {
        if (summary_.rounds.empty()) return;
        summary_.complete &= is_finished(contest_, summary_.rounds);
        summary_.unplayed += (contest_.matches() - matches_.size()) * contest_.games;
        Standings standings = standings_after(contest_, summary_.rounds);
        for (const std::size_t player : standings.order)
            summary_.players[player].rank = standings.by_player[player].rank;
        summary_.standings = std::move(standings.order);
        summary_.round_standings = std::move(standings.by_player);
        summary_.round_standings.resize(summary_.players.size());
        if (contest_.format == Format::knockout) summary_.bracket = bracket_of(contest_);
    }

private:
    Summary& summary_;
    Contest contest_;
    std::map<std::pair<std::size_t, std::size_t>, Match*> matches_;
};

}  // namespace

Summary summarize(const Results& results) {
    Summary summary;
    summary.info = results.info();
    summary.folder = results.folder();
    const std::size_t players = summary.info.players.size();
    summary.tallies.resize(players);
    summary.pairs.reserve(match_count(summary.info.format, players, summary.info.rounds));
    FieldRater rater(players, summary.pairs.capacity());
    bool exhausted = false;
    RoundScorer scorer(summary, results);
    results.for_each_pair([&](const PairResult& pair) {
        add_pair(summary, pair);
        rater.add(summary.pairs.back(), pair.by_opening, pair.complete);
        scorer.add(pair);
        exhausted = pair.exhausted;
    });
    static_cast<RatedField&>(summary) = rater.finish(summary.info.opening_supply, summary.configured_anchor());
    std::erase_if(summary.standings,
                  [&](std::size_t player) { return summary.info.players[player].excluded.has_value(); });
    scorer.finish();
    collect_forfeits(summary, results);
    if (summary.info.sprt) summarize_sprt(summary, results, exhausted);
    return summary;
}

}  // namespace taikai

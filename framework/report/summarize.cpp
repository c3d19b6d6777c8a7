#include <algorithm>
#include <numeric>

#include <taikai/report/summary.hpp>

namespace taikai {
namespace {

// Tic-tac-toe is so small that players who break ties at random also repeat their games. Those are honest
// samples, so there it takes a pair that plays each opening only one way from each seat.
bool repeats_games(const PairResult& pair, const RunInfo& info) {
    if (pair.distinct_games == 0 || 2 * pair.distinct_games > pair.sampled_games) return false;
    std::uint64_t forfeits = 0;
    for (const auto& by_kind : pair.tally.faults) forfeits = std::accumulate(by_kind.begin(), by_kind.end(), forfeits);
    if (forfeits == pair.tally.games()) return false;  // they are alike because they were cut short
    return !info.game.is<TicTacToe>() || (pair.distinct_games + 1) / 2 <= info.opening_count;
}

PairSummary summarize_pair(const PairResult& pair, const RunInfo& info) {
    const auto first_players_record = [&](std::size_t seating) {
        const auto& outcomes = pair.tally.outcomes[seating];
        return Record{outcomes[0], outcomes[1], outcomes[2]};
    };
    return {.a = static_cast<std::uint32_t>(pair.a),
            .b = static_cast<std::uint32_t>(pair.b),
            .by_seat = {first_players_record(0), first_players_record(1).reversed()},
            .game_pairs = info.paired ? pair.tally.game_pairs : std::array<std::uint64_t, 5>{},
            .unplayed = pair.unplayed,
            .sampled_games = static_cast<std::uint16_t>(pair.sampled_games),
            .distinct_games = static_cast<std::uint16_t>(pair.distinct_games),
            .stop = pair.stop,
            .repeats = repeats_games(pair, info)};
}

void add_pair(Summary& summary, const PairResult& result) {
    const PairSummary& pair = summary.pairs.emplace_back(summarize_pair(result, summary.info));
    summary.complete &= result.complete;
    summary.games += result.tally.games();
    summary.plies += result.tally.plies;
    summary.unplayed += result.unplayed[0] + result.unplayed[1];
    for (std::size_t side = 0; side < 2; ++side) {
        const PairSummary view = side == 0 ? pair : pair.reversed();
        PlayerSummary& player = summary.players[view.a];
        player.add(view);
        player.search += result.tally.search[side];
        player.time += result.tally.time[side];
        for (std::size_t kind = 0; kind < player.faults.size(); ++kind) {
            player.faults[kind] += result.tally.faults[side][kind];
            summary.forfeited += result.tally.faults[side][kind];
        }
        summary.seats.add(view);
    }
}

void rate(Summary& summary) {
    std::vector<Encounter> encounters;
    encounters.reserve(summary.pairs.size());
    for (const PairSummary& pair : summary.pairs) {
        const Record record = pair.record();
        if (record.games() == 0) continue;
        Encounter& met = encounters.emplace_back(Encounter::of(pair.a, pair.b, pair.counts()));
        // A game whose partner is missing is in no sample, but its points count.
        met.games = static_cast<double>(record.games());
        met.score = record.points() / met.games;
        met.independence = static_cast<float>(pair.independence());
    }
    std::optional<std::size_t> anchor;
    for (std::size_t player = 0; player < summary.players.size(); ++player)
        if (summary.name_of(player) == summary.info.anchor) anchor = player;
    const std::vector<Rating> ratings = rate_players(summary.players.size(), std::move(encounters), anchor);
    for (std::size_t player = 0; player < ratings.size(); ++player) {
        summary.players[player].rating = ratings[player];
        if (ratings[player].group) summary.groups = std::max(summary.groups, *ratings[player].group + 1);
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
    for (const std::size_t player : summary.standings) {
        if (!summary.players[player].rating.group) continue;
        const auto is_ahead = [&](std::size_t other) {
            return order(other).first == order(player).first && order(other) < order(player);
        };
        summary.players[player].rank = 1 + static_cast<std::size_t>(std::ranges::count_if(summary.standings, is_ahead));
    }
}

void collect_forfeits(Summary& summary, const Results& results) {
    std::vector<std::array<std::uint64_t, 4>> wanted;
    std::uint64_t missing = 0;
    for (const PlayerSummary& player : summary.players) {
        for (std::uint64_t& count : wanted.emplace_back(player.faults)) {
            count = std::min(count, forfeit_examples);
            missing += count;
        }
    }
    if (missing == 0) return;
    results.for_each_forfeit([&](const Pair& pair, const GameRecord& game) {
        Forfeit forfeit{.seats = {pair.a, pair.b}, .game = game};
        if (game.index % 2 == 1) std::ranges::reverse(forfeit.seats);
        std::uint64_t& count = wanted[forfeit.player()][static_cast<std::size_t>(game.fault->kind)];
        if (count == 0) return true;
        summary.forfeits.push_back(std::move(forfeit));
        --count;
        return --missing > 0;
    });
}

SprtSummary summarize_sprt(const Results& results, const PairSummary& pair) {
    SprtSummary sprt{.path = results.sprt_path()};
    if (sprt.path.empty()) return sprt;
    sprt.last = sprt.path.back();
    if (!pair.inconclusive()) sprt.decision = sprt_decision(sprt.last.llr, *results.info().sprt);
    return sprt;
}

}  // namespace

Summary summarize(const Results& results) {
    Summary summary{.info = results.info(), .folder = results.folder()};
    const std::size_t players = summary.info.players.size();
    summary.players.resize(players);
    summary.pairs.reserve(summary.info.gauntlet ? players : players * players / 2);
    results.for_each_pair([&](const PairResult& pair) { add_pair(summary, pair); });
    rate(summary);
    rank(summary);
    collect_forfeits(summary, results);
    if (summary.info.sprt) summary.sprt = summarize_sprt(results, summary.pairs.at(0));
    return summary;
}

}  // namespace taikai

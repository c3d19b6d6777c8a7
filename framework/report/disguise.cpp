#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include <taikai/base/digest.hpp>
#include <taikai/base/text.hpp>
#include <taikai/players/catalog.hpp>
#include <taikai/report/disguise.hpp>

namespace taikai {
namespace {

bool may_keep_name(const PlayerInfo& player, bool has_students, const Catalog& catalog) {
    const auto is_its_ai = [&](const AiInfo& ai) { return ai.name == player.ai && ai.is_bundled(); };
    if (player.student || player.kind == "engine" || std::ranges::none_of(catalog.ais(), is_its_ai)) return false;
    return has_students || split(player.name, ':').front() == player.ai;
}

// The first player of a gauntlet or an SPRT keeps its place, which has a meaning.
std::vector<std::size_t> secret_order(const RunInfo& info) {
    std::string secret;
    for (const PlayerInfo& player : info.players) secret += player.digest;
    secret = digest_text(secret);
    std::vector<std::size_t> order(info.players.size());
    std::iota(order.begin(), order.end(), 0);
    const auto lot = [&](std::size_t player) { return hash_text(secret + info.players[player].name); };
    std::ranges::sort(order.begin() + (info.is_gauntlet() || info.sprt ? 1 : 0), order.end(), {}, lot);
    return order;
}

}  // namespace

Disguise::Disguise(const RunInfo& info)
    : numbers_(info.players.size()), aliases_(info.names()), keeps_name_(info.players.size()) {
    const Catalog catalog;
    const bool has_students = info.has_students();
    const std::size_t digits = std::to_string(info.players.size()).size();
    std::size_t number = 0;
    std::size_t hidden = 0;
    for (const std::size_t player : secret_order(info)) {
        numbers_[player] = number++;
        keeps_name_[player] = may_keep_name(info.players[player], has_students, catalog);
        if (!keeps_name_[player]) aliases_[player] = fmt::format("Player {:0{}}", ++hidden, digits);
    }
}

template <class Value>
std::vector<Value> Disguise::reordered(const std::vector<Value>& by_player) const {
    std::vector<Value> values(by_player.size());
    for (std::size_t player = 0; player < by_player.size(); ++player) values[numbers_[player]] = by_player[player];
    return values;
}

// It is built anew, so that a field that is added later stays out unless it is named here.
RunInfo Disguise::of(const RunInfo& real) const {
    const Execution& run = real.execution;
    RunInfo info{.name = real.name,
                 .game = real.game,
                 .seed = real.seed,
                 .format = real.format,
                 .rounds = real.rounds,
                 .games_per_pair = real.games_per_pair,
                 .openings = real.openings,
                 .opening_count = real.opening_count,
                 .opening_supply = real.opening_supply,
                 .sprt = real.sprt,
                 .execution = {.seconds = run.seconds,
                               .threads = run.threads,
                               .ranks = run.ranks,
                               .games_played = run.games_played,
                               .games_reused = run.games_reused,
                               .version = run.version,
                               .machine = run.machine},
                 .records_moves = real.records_moves};
    for (std::size_t index = 0; index < real.players.size(); ++index) {
        const PlayerInfo& player = real.players[index];
        PlayerInfo& shown = info.players.emplace_back(
            PlayerInfo{.name = aliases_[index], .reproducible = player.reproducible, .node_limit = player.node_limit});
        if (keeps_name_[index]) std::tie(shown.ai, shown.kind) = std::tie(player.ai, player.kind);
        if (player.excluded) shown.excluded = player.student ? player.student->status : "it could not start";
        if (player.student) shown.student = {shown.name, shown.name, player.student->status, ""};
        if (player.name == real.anchor) info.anchor = shown.name;
    }
    info.players = reordered(info.players);
    return info;
}

Round Disguise::of(Round round) const {
    for (std::size_t& player : round.byes) player = numbers_[player];
    for (Match& match : round.matches) {
        match.first = numbers_[match.first];
        match.second = numbers_[match.second];
        if (match.winner) match.winner = numbers_[*match.winner];
    }
    return round;
}

// The lower number is first in the even games, and a game's seed is made from the names.
void Disguise::apply(Pair& pair, GameRecord& game) const {
    if (numbers_[pair.a] > numbers_[pair.b]) game.index ^= 1;
    pair = pair_of(numbers_[pair.a], numbers_[pair.b]);
    if (!game.fault) return;
    game.fault->seed = 0;
    game.fault->message.clear();
}

Summary Disguise::of(const Summary& real) const {
    Summary summary = real;
    summary.info = of(real.info);
    summary.is_anonymous = true;
    summary.folder = "DIR";
    summary.forfeits.clear();
    summary.players = reordered(real.players);
    summary.tallies = reordered(real.tallies);
    summary.round_standings = reordered(real.round_standings);
    for (PlayerTally& tally : summary.tallies) tally.search.counters.clear();
    for (Round& round : summary.rounds) round = of(round);
    for (std::optional<std::size_t>& place : summary.bracket)
        if (place) place = numbers_[*place];

    for (std::size_t& player : summary.standings) player = numbers_[player];
    std::ranges::sort(summary.standings, {}, [&](std::size_t player) {
        const auto& [group, rank] = std::pair(summary.players[player].rating.group, summary.players[player].rank);
        return std::tuple(summary.rounds.empty() ? group.value_or(summary.groups) : 0, rank, player);
    });
    for (PairSummary& pair : summary.pairs) {
        pair.a = static_cast<std::uint32_t>(numbers_[pair.a]);
        pair.b = static_cast<std::uint32_t>(numbers_[pair.b]);
        if (pair.a > pair.b) pair.swap_sides();
    }
    std::ranges::sort(summary.pairs, {}, [](const PairSummary& pair) { return std::pair(pair.a, pair.b); });
    return summary;
}

}  // namespace taikai

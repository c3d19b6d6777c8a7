#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include <taikai/report/chosen_games.hpp>
#include <taikai/rules/loaded_game.hpp>

namespace taikai {
namespace {

// The pair's a and b, and the game's number.
using GameKey = std::tuple<std::size_t, std::size_t, std::uint64_t>;

// The players at fault take turns, so that a few who fail all the time leave room for the others.
std::vector<GameKey> forfeits_in_turns(const Results& results, std::size_t players) {
    constexpr std::size_t most_against_one = 3;
    std::size_t left_to_read = 30'000;
    std::vector<std::vector<std::pair<std::size_t, GameKey>>> by_player(players);
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> seen;
    results.for_each_forfeit([&](const Pair& pair, const GameRecord& game) {
        const std::size_t player = pair.seats(game.index)[static_cast<std::size_t>(game.fault->seat)];
        const std::size_t opponent = player == pair.a ? pair.b : pair.a;
        const std::size_t earlier = seen[{player, opponent}]++;
        if (earlier < most_against_one) by_player[player].emplace_back(earlier, GameKey{pair.a, pair.b, game.index});
        return --left_to_read > 0;
    });

    std::multimap<std::size_t, GameKey> by_turn;
    for (auto& own : by_player) {
        // One against each opponent comes before a second against any.
        std::ranges::sort(own);
        for (std::size_t turn = 0; turn < own.size(); ++turn) by_turn.emplace(turn, own[turn].second);
    }
    const auto keys = std::views::values(by_turn);
    return {keys.begin(), keys.end()};
}

// Those that the report lists as examples, and others while there is room.
void choose_forfeited_games(const Results& results, const Summary& summary, const ChosenGameHandler& take) {
    constexpr std::size_t room = 300;
    std::set<GameKey> chosen;
    for (const Forfeit& forfeit : summary.forfeits) {
        const auto [a, b] = std::minmax(forfeit.seats[0], forfeit.seats[1]);
        chosen.emplace(a, b, forfeit.game.index);
    }
    for (const GameKey& key : forfeits_in_turns(results, summary.players.size()))
        if (chosen.size() < room) chosen.insert(key);
    for (const auto& [a, b, index] : chosen)
        if (const std::optional<GameRecord> game = results.find_game({a, b}, index)) take({a, b}, *game);
}

// In a larger field, those among the best players.
std::vector<Pair> pairs_to_replay(const Summary& summary) {
    constexpr std::size_t leaders = 20;
    const std::vector<std::size_t> places = summary.places();
    std::vector<Pair> pairs;
    for (const PairSummary& pair : summary.pairs) {
        const bool shown =
            summary.pairs.size() <= most_detailed_pairs || std::max(places[pair.a], places[pair.b]) < leaders;
        if (shown && pair.record().games() > 0) pairs.push_back({pair.a, pair.b});
    }
    return pairs;
}

// Different games from the pair's first few, starting with one of each seating and result.
std::vector<GameRecord> pick_games(const Results& results, const Pair& pair, std::size_t quota) {
    std::vector<GameRecord> firsts;
    std::vector<GameRecord> others;
    std::set<std::pair<std::uint64_t, Outcome>> kinds;
    std::set<std::pair<std::uint64_t, std::vector<Move>>> lines;
    std::size_t left_to_read = 8 * quota;
    results.for_each_game(pair, 0, [&](const Pair& /*pair*/, const GameRecord& game) {
        const std::uint64_t seating = game.index % 2;
        if (!game.fault && lines.emplace(seating, game.line.moves).second) {
            const bool is_new_kind = kinds.emplace(seating, game.outcome).second;
            (is_new_kind ? firsts : others).push_back(game);
        }
        --left_to_read;
        return firsts.size() < quota && left_to_read > 0;
    });
    others.resize(std::min(others.size(), quota - firsts.size()));
    firsts.insert(firsts.end(), others.begin(), others.end());
    std::ranges::sort(firsts, {}, &GameRecord::index);
    return firsts;
}

}  // namespace

void choose_games(const Results& results, const Summary& summary, const ChosenGameHandler& take) {
    constexpr std::size_t most_of_a_pair = 8;
    constexpr int plies_in_all = 38'400;
    if (is_absent(summary.info.game)) return;
    const std::size_t games_in_all = plies_in_all / std::max(summary.info.game.survey().usual_plies, 64);
    if (summary.forfeited > 0) choose_forfeited_games(results, summary, take);
    const std::vector<Pair> pairs = pairs_to_replay(summary);
    for (const Pair& pair : pairs) {
        const std::size_t quota = std::clamp<std::size_t>(games_in_all / pairs.size(), 1, most_of_a_pair);
        for (const GameRecord& game : pick_games(results, pair, quota)) take(pair, game);
    }
}

}  // namespace taikai

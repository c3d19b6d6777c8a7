#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <sstream>

#include <taikai/base/text.hpp>
#include <taikai/html/html.hpp>
#include <taikai/html/html_games.hpp>
#include <taikai/report/columns.hpp>
#include <taikai/report/outputs.hpp>
#include <taikai/rules/loaded_game.hpp>
#include <taikai/summary/remarks.hpp>

namespace taikai {
namespace {

// Up to here each pair has its own figures and games: 45 players in a round robin, and any gauntlet.
constexpr std::size_t most_detailed_pairs = 1000;

std::vector<std::size_t> places_in_standings(const Summary& summary) {
    std::vector<std::size_t> places(summary.players.size());
    for (std::size_t place = 0; place < summary.standings.size(); ++place) places[summary.standings[place]] = place;
    return places;
}

// A letter for each two places p < q of the standings, at q(q - 1)/2 + p: p's score from A (0) to U (1), or a dash.
std::string heat_letters(const Summary& summary) {
    const std::vector<std::size_t> places = places_in_standings(summary);
    std::string letters(summary.standings.size() * (summary.standings.size() - 1) / 2, '-');
    for (const PairSummary& pair : summary.pairs) {
        const auto [p, q] = std::minmax(places[pair.a], places[pair.b]);
        const Record record = p == places[pair.a] ? pair.scored() : reversed(pair).scored();
        if (const auto score = record.score())
            letters[q * (q - 1) / 2 + p] = static_cast<char>('A' + std::lround(20 * *score));
    }
    return letters;
}

// In a larger field, those among the best players.
std::vector<Pair> pairs_to_replay(const Summary& summary) {
    constexpr std::size_t leaders = 20;
    const std::vector<std::size_t> places = places_in_standings(summary);
    std::vector<Pair> pairs;
    for (const PairSummary& pair : summary.pairs) {
        const bool shown =
            summary.pairs.size() <= most_detailed_pairs || std::max(places[pair.a], places[pair.b]) < leaders;
        if (shown && pair.record().games() > 0) pairs.push_back({pair.a, pair.b});
    }
    return pairs;
}

void write_forfeited_games(JsonWriter& json, const Results& results) {
    constexpr std::size_t most_of_a_pair = 3;
    std::size_t left_to_write = 300;
    std::size_t left_to_read = 30'000;
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> seen;
    results.for_each_forfeit([&](const Pair& pair, const GameRecord& game) {
        if (++seen[{pair.a, pair.b}] <= most_of_a_pair) {
            json.raw(json_text(record_for_page(pair, game)));
            --left_to_write;
        }
        --left_to_read;
        return left_to_write > 0 && left_to_read > 0;
    });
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

void write_chosen_games(JsonWriter& json, const Results& results, const Summary& summary) {
    constexpr std::size_t most_of_a_pair = 8;
    if (is_absent(summary.info.game)) return;
    constexpr int plies_in_all = 38'400;
    const std::size_t games_in_all = plies_in_all / std::max(summary.info.game.survey().usual_plies, 64);
    if (summary.forfeited > 0) write_forfeited_games(json, results);
    const std::vector<Pair> pairs = pairs_to_replay(summary);
    for (const Pair& pair : pairs) {
        const std::size_t quota = std::clamp<std::size_t>(games_in_all / pairs.size(), 1, most_of_a_pair);
        for (const GameRecord& game : pick_games(results, pair, quota))
            json.raw(json_text(record_for_page(pair, game)));
    }
}

Json cross_cell_json(const Summary& summary, const PairSummary& pair) {
    const std::string& player = summary.name_of(pair.a);
    const std::string& opponent = summary.name_of(pair.b);
    const auto [wins, draws, losses] = pair.record();
    const std::optional<double> score = pair.scored().score();
    std::string label =
        fmt::format("{} against {}: {}; won {}, drew {}, lost {}", player, opponent, score_cell(score).shown,
                    with_commas(wins), with_commas(draws), with_commas(losses));
    if (const Record defaulted = pair.by_default(); defaulted.games() > 0)
        label += fmt::format("; {} {} by default", defaulted.wins > 0 ? "won" : "lost", with_commas(defaulted.games()));
    return Json::array({player, opponent, narrow_score_cell(pair.scored()).shown, score, label});
}

Json tables_for_page(const Summary& summary, bool with_pairs) {
    const auto those_who = [&](auto test) { return summary.select(summary.standings, test); };
    return {{"standings", page_table_of(summary.standings, describe_player, summary)},
            {"seats", page_table_of(summary.standings, describe_both_seats, summary)},
            {"pairs", with_pairs ? page_table_of(summary.pairs, describe_pair, summary) : Json()},
            {"search", page_table_of(those_who(&PlayerTally::reports_work), describe_search, summary)},
            {"pruning", page_table_of(those_who(&PlayerTally::has_full_tree), describe_pruning, summary)},
            {"faults", page_table_of(those_who(&PlayerTally::has_forfeits), describe_faults, summary)}};
}

}  // namespace

void write_report_fields(JsonWriter& json, const Summary& summary) {
    const bool detailed = summary.pairs.size() <= most_detailed_pairs;
    write_summary_json(json.key("summary"), summary, detailed ? PairLists::included : PairLists::left_out);
    json.field("tables", tables_for_page(summary, detailed));
    json.key("game").raw(json_text(game_for_page(summary.info.game)));
    json.key("names").array([&] {
        for (const PlayerInfo& player : summary.info.players) json.value(player.name);
    });
    json.field("rating_notes", rating_notes(summary));
    json.key("cross_cells").array([&] {
        for (const PairSummary& pair : summary.pairs) {
            if (!detailed || pair.record().games() == 0) continue;
            json.value(cross_cell_json(summary, pair));
            json.value(cross_cell_json(summary, reversed(pair)));
        }
    });
    json.field("heat", detailed ? "" : heat_letters(summary));
}

void write_html_report(std::ostream& out, const Results& results, const Summary& summary) {
    std::ostringstream data;
    JsonWriter json(data, 0);
    json.object([&] {
        write_report_fields(json, summary);
        json.key("games").array([&] { write_chosen_games(json, results, summary); });
    });
    write_page(out, summary.info.name, "report-page.js", data.view());
}

}  // namespace taikai

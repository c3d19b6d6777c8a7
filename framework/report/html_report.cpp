#include <algorithm>
#include <cmath>
#include <sstream>

#include <taikai/base/text.hpp>
#include <taikai/html/html.hpp>
#include <taikai/html/html_games.hpp>
#include <taikai/report/chosen_games.hpp>
#include <taikai/report/columns.hpp>
#include <taikai/report/outputs.hpp>
#include <taikai/summary/remarks.hpp>

namespace taikai {
namespace {

// A letter for each two places p < q of the standings, at q(q - 1)/2 + p: p's score from A (0) to U (1), or a dash.
std::string heat_letters(const Summary& summary) {
    const std::vector<std::size_t> places = summary.places();
    std::string letters(summary.standings.size() * (summary.standings.size() - 1) / 2, '-');
    for (const PairSummary& pair : summary.pairs) {
        const auto [p, q] = std::minmax(places[pair.a], places[pair.b]);
        const Record record = p == places[pair.a] ? pair.scored() : reversed(pair).scored();
        if (const auto score = record.score())
            letters[q * (q - 1) / 2 + p] = static_cast<char>('A' + std::lround(20 * *score));
    }
    return letters;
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

// As text, since a page's numbers hold only 53 bits.
Json seeds_for_page(const Summary& summary) {
    Json of_forfeits = Json::array();
    for (const Forfeit& forfeit : summary.forfeits) of_forfeits.push_back(std::to_string(forfeit.game.fault->seed));
    return {{"run", std::to_string(summary.info.seed)}, {"forfeits", of_forfeits}};
}

// Also those that are not paired yet, for the bracket.
Json rounds_for_page(const Summary& summary) {
    Json titles = Json::array();
    Json tables = Json::array();
    Json bracket = Json::array();
    for (std::size_t round = 0; round < summary.info.rounds; ++round)
        titles.push_back(round_title(summary.info, round));
    for (const Round& round : summary.rounds) tables.push_back(page_table_of(round.matches, describe_match, summary));
    for (const std::optional<std::size_t>& place : summary.bracket)
        bracket.push_back(place ? Json(summary.name_of(*place)) : Json());
    return {{"titles", titles}, {"tables", tables}, {"bracket", bracket}};
}

void write_report_page(std::ostream& out, const Summary& summary,
                       const std::function<void(const ChosenGameHandler&)>& list_games) {
    std::ostringstream data;
    JsonWriter json(data, 0);
    json.object([&] {
        write_report_fields(json, summary);
        json.key("games").array([&] {
            list_games(
                [&](const Pair& pair, const GameRecord& game) { json.raw(json_text(record_for_page(pair, game))); });
        });
    });
    write_page(out, summary.info.name, "report-page.js", data.view());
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
    json.field("seeds", seeds_for_page(summary));
    json.field("sprt_state", summary.sprt ? sprt_state(summary) : "");
    json.field("format_title", format_title(summary.info));
    json.field("rounds", rounds_for_page(summary));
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
    write_report_page(out, summary, [&](const ChosenGameHandler& take) { choose_games(results, summary, take); });
}

void write_anonymous_report(std::ostream& out, const Results& results, const Summary& summary,
                            const Disguise& disguise) {
    // They are sorted anew, since their order is that of the real players.
    std::map<std::tuple<bool, std::size_t, std::size_t, std::uint64_t>, std::pair<Pair, GameRecord>> games;
    choose_games(results, summary, [&](Pair pair, GameRecord game) {
        disguise.apply(pair, game);
        games[{!game.fault, pair.a, pair.b, game.index}] = {pair, game};
    });
    write_report_page(out, disguise.of(summary), [&](const ChosenGameHandler& take) {
        for (const auto& [key, game] : games) take(game.first, game.second);
    });
}

}  // namespace taikai

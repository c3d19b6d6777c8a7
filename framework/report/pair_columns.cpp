#include <algorithm>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/output/figures.hpp>
#include <taikai/report/columns.hpp>
#include <taikai/summary/remarks.hpp>

namespace taikai {
namespace {

// CSV has a column for each of its counts, and those come later.
void add_pentanomial(Row& row, const PairSummary& pair, bool paired) {
    if (row.is(in_csv)) return;
    const std::string text = row.is(for_people) ? fmt::format("{}", fmt::join(pair.game_pairs, " ")) : "";
    row.add({"pentanomial", "Pentanomial"}, paired ? Json(pair.game_pairs) : Json(), Cell::figure(text))
        .wanted_if(paired);
}

void add_pentanomial_counts(Row& row, const PairSummary& pair, bool paired) {
    constexpr std::array keys{"pentanomial_0", "pentanomial_1", "pentanomial_2", "pentanomial_3", "pentanomial_4"};
    for (std::size_t i = 0; i < keys.size(); ++i)
        row.add({keys[i], "", in_csv}, paired ? Json(pair.game_pairs[i]) : Json());
}

void adjust_for_people(Row& row, const Summary& summary, const PairSummary& pair) {
    const Record record = pair.record();
    const Repetition& repetition = pair.repetition;
    row.show({"record", "W-D-L"}, Cell::figure(fmt::format("{}-{}-{}", record.wins, record.draws, record.losses)));
    row.show({"distinct", "Distinct"},
             Cell::figure(fmt::format("{}/{}", repetition.distinct_games, repetition.sampled_games)));
    row.show({"unplayed", "Unplayed"}, Cell::count(pair.unplayed[0] + pair.unplayed[1]))
        .wanted_if(summary.unplayed > 0);
    if (pair.inconclusive) row["elo_interval"].cell.shown = "repeated games";
    row.arrange("opponent record");
    row.leave_out("games wins draws losses");
    if (row.is(in_text)) row.leave_out("score score_interval");
}

std::string undecided_text(const Summary& summary) {
    if (summary.pairs[0].inconclusive) return "none: repeated games";
    if (summary.sprt->out_of_openings) return "none: out of openings";
    if (summary.pairs[0].stop == Stop::faults) return "none: too many faults";
    return summary.complete ? "none: out of games" : "none yet";
}

// A setting is shown as it was given.
Cell setting_cell(std::optional<double> value) { return Cell::figure(fmt::to_string(*value)); }

}  // namespace

void add_record(Row& row, const Record& record) {
    row.add({"games", "Games"}, record.games());
    row.add({"wins", "Wins"}, record.wins);
    row.add({"draws", "Draws"}, record.draws);
    row.add({"losses", "Losses"}, record.losses);
}

void add_defaulted(Row& row, const Record& defaulted) {
    row.add({"defaulted_wins"}, defaulted.wins);
    row.add({"defaulted_losses"}, defaulted.losses);
}

Cell narrow_score_cell(const Record& record) {
    // Dividing last keeps 57.5 exact, so that the two sides' rounded figures add up to 100.
    const double percent = 100 * record.points() / static_cast<double>(record.games());
    return Cell::number(percent > 0 && percent < 100 ? std::clamp(percent, 1.0, 99.0) : percent, 0);
}

void describe_pair(Row& row, const Summary& summary, const PairSummary& pair) {
    row.add({"player", "Player"}, summary.name_of(pair.a));
    row.add({"opponent", "Opponent"}, summary.name_of(pair.b));
    if (row.is(for_people)) row.end_names();
    add_record(row, pair.record());
    add_match(row, pair.statistics());
    add_pentanomial(row, pair, summary.info.paired());
    row.add({"distinct_games"}, pair.repetition.distinct_games);
    row.add({"repeats"}, pair.repetition.mostly_copies);
    add_pentanomial_counts(row, pair, summary.info.paired());
    row.add({"effective_games"}, std::llround(pair.effective_games()));
    add_defaulted(row, pair.by_default());
    const Record opponents_defaulted = reversed(pair).by_default();
    row.add({"opponent_defaulted_wins", "", in_json}, opponents_defaulted.wins);
    row.add({"opponent_defaulted_losses", "", in_json}, opponents_defaulted.losses);
    if (row.is(for_people)) adjust_for_people(row, summary, pair);
}

void describe_seating(Row& row, const Summary& summary, std::size_t number) {
    PairSummary pair = summary.pairs[number / 2];
    if (number % 2 == 1) pair.swap_sides();
    row.add({"first"}, summary.name_of(pair.a));
    row.add({"second"}, summary.name_of(pair.b));
    row.add({"first_wins"}, pair.by_seat[0].wins);
    row.add({"draws"}, pair.by_seat[0].draws);
    row.add({"second_wins"}, pair.by_seat[0].losses);
    row.add({"unplayed"}, pair.unplayed[0]);
}

void describe_sprt(Row& row, const Summary& summary, const SprtSummary& sprt) {
    const SprtSettings& test = *summary.info.sprt;
    const std::optional<std::string_view> decision = sprt_decision_name(sprt.decision);
    row.add({"llr", "LLR"}, sprt.last.llr, decimal_cell<2>);
    row.add({"decision", "Decision"}, decision, decision ? std::string(*decision) : undecided_text(summary));
    row.add({"stopped_by"}, sprt_stop_name(summary));
    row.add({"games", sprt.last.games == summary.games ? "Games" : "Last checkpoint"}, sprt.last.games);
    row.add({"lower_bound"}, test.lower_bound(), decimal_cell<2>);
    row.add({"upper_bound"}, test.upper_bound(), decimal_cell<2>);
    row.show({"bounds", "Bounds"}, fmt::format("{:.2f} to {:.2f}", test.lower_bound(), test.upper_bound()));
    row.add({"elo0", "H0 Elo"}, test.elo0, setting_cell);
    row.add({"elo1", "H1 Elo"}, test.elo1, setting_cell);
    row.add({"alpha", "Alpha"}, test.alpha, setting_cell);
    row.add({"beta", "Beta"}, test.beta, setting_cell);
    row.add({"model", "Model"}, sprt_model_name(test.model));
    Json path = Json::array();
    for (const SprtPoint& point : sprt.path) path.push_back({{"games", point.games}, {"llr", point.llr}});
    row.add({"path", "", in_json}, std::move(path));
    row.arrange("model elo0 elo1 alpha beta games llr bounds decision");
}

}  // namespace taikai

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/output/figures.hpp>

namespace taikai {

std::string elo_interval_text(const EloEstimate& elo) {
    if (elo.low && elo.high) return elo_cell(elo.low).shown + " to " + elo_cell(elo.high).shown;
    if (elo.low) return "above " + elo_cell(elo.low).shown;
    return elo.high ? "below " + elo_cell(elo.high).shown : "-";
}

std::string elo_phrase(const EloEstimate& elo) {
    if (elo.low.has_value() != elo.high.has_value()) {
        const std::string bound =
            elo.low ? "at least " + elo_cell(elo.low).shown : "at most " + elo_cell(elo.high).shown;
        if (!elo.value) return bound + " Elo (with 95% confidence)";
        return fmt::format("{} Elo ({}, with 95% confidence)", elo_cell(elo.value).shown, bound);
    }
    return fmt::format("{} Elo (95% interval {})", elo_cell(elo.value).shown, elo_interval_text(elo));
}

std::string_view sprt_model_name(SprtModel model) { return model == SprtModel::logistic ? "logistic" : "normalized"; }

std::optional<std::string_view> sprt_decision_name(SprtDecision decision) {
    if (decision == SprtDecision::undecided) return std::nullopt;
    return decision == SprtDecision::h0 ? "H0" : "H1";
}

void add_rate(Row& row, const std::string& key, std::string_view title, const std::optional<Rate>& rate) {
    const auto figure = [&](double Rate::* part) { return rate ? std::optional(*rate.*part) : std::nullopt; };
    row.add({key, title}, figure(&Rate::value), score_cell);
    row.add({key + "_low"}, figure(&Rate::low), score_cell);
    row.add({key + "_high"}, figure(&Rate::high), score_cell);
    if (row.is(for_people))
        row.show({key + "_interval"}, rate ? fmt::format("({:.1f}-{:.1f})", 100 * rate->low, 100 * rate->high) : "");
}

void add_elo(Row& row, const EloEstimate& elo) {
    row.add({"elo", "Elo"}, elo.value, elo_cell);
    row.add({"elo_low"}, elo.low, elo_cell);
    row.add({"elo_high"}, elo.high, elo_cell);
    if (row.is(for_people)) row.show({"elo_interval", "Interval"}, Cell::figure(elo_interval_text(elo)));
}

void add_match(Row& row, const MatchStatistics& match) {
    add_rate(row, "score", "Score", match.score);
    add_elo(row, match.elo);
    row.add({"nelo"}, match.normalized_elo, elo_cell);
    row.add({"los", "LOS"}, match.los, los_cell);
}

void add_work(Row& row, const WorkCounts& work) {
    for (const WorkCounter& counter : work_counters) {
        const std::uint64_t count = work.*counter.sum;
        row.add({counter.key, counter.title}, count).wanted_if(count > 0 || counter.sum == &WorkCounts::nodes);
        if (counter.sum == &WorkCounts::first_move_cutoffs)
            row.add({"first_move_cutoff_rate", "At first"}, work.first_move_cutoff_rate(), share_cell);
    }
}

void add_moves(Row& row, std::string_view key, const Position& game, std::span<const Move> moves) {
    std::vector<std::string> names;
    for (const Move move : moves) names.push_back(game.move_text(move));
    row.add({key}, names, moves_text(game, moves));
}

void add_own_counters(Row& row, const std::map<std::string, std::uint64_t>& counters) {
    row.add({"counters", "Own counters", in_json | in_page}, counters, counters_text(counters));
}

std::string counters_text(const std::map<std::string, std::uint64_t>& counters) {
    std::string text;
    for (const auto& [name, count] : counters)
        text += fmt::format("{}{} {}", text.empty() ? "" : ", ", name, with_commas(count));
    return text;
}

}  // namespace taikai

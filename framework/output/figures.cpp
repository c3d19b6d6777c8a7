#include <array>

#include <fmt/format.h>

#include <taikai/output/figures.hpp>

namespace taikai {
namespace {

std::array<std::optional<double>, 3> value_and_bounds(const std::optional<Rate>& rate) {
    if (!rate) return {};
    return {rate->value, rate->low, rate->high};
}

}  // namespace

Cell elo_cell(std::optional<double> elo) {
    Cell cell = Cell::number(elo, 1);
    if (elo > 0 && cell.shown != "0.0") cell.shown.insert(0, "+");
    return cell;
}

std::string elo_interval_text(const EloEstimate& elo) {
    if (elo.low && elo.high) return elo_cell(elo.low).shown + " to " + elo_cell(elo.high).shown;
    if (elo.low) return "above " + elo_cell(elo.low).shown;
    return elo.high ? "below " + elo_cell(elo.high).shown : "-";
}

Cell score_cell(std::optional<double> share) {
    Cell cell = Cell::percent(share);
    if (cell.shown == "0.0%" && share > 0) cell.shown = "<0.1%";
    if (cell.shown == "100.0%" && share < 1) cell.shown = ">99.9%";
    return cell;
}

std::string rate_interval_text(const std::optional<Rate>& rate) {
    return rate ? fmt::format("({:.1f}-{:.1f})", 100 * rate->low, 100 * rate->high) : "";
}

Cell los_cell(std::optional<double> los) {
    // A likelihood is 0 or 1 only by rounding.
    Cell cell = Cell::percent(los);
    if (cell.shown == "0.0%") cell.shown = "<0.1%";
    if (cell.shown == "100.0%") cell.shown = ">99.9%";
    return cell;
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

void write_elo_fields(JsonWriter& json, const EloEstimate& elo) {
    json.field("elo", elo.value);
    json.field("elo_low", elo.low);
    json.field("elo_high", elo.high);
}

void write_rate_fields(JsonWriter& json, const std::string& name, const std::optional<Rate>& rate) {
    const auto [value, low, high] = value_and_bounds(rate);
    json.field(name, value);
    json.field(name + "_low", low);
    json.field(name + "_high", high);
}

void write_match_fields(JsonWriter& json, const MatchStatistics& match) {
    write_rate_fields(json, "score", match.score);
    write_elo_fields(json, match.elo);
    json.field("nelo", match.normalized_elo);
    json.field("los", match.los);
}

void write_work_fields(JsonWriter& json, const WorkCounts& work) {
    for (const WorkCounter& counter : work_counters) {
        json.field(counter.key, work.*counter.sum);
        if (counter.sum == &WorkCounts::first_move_cutoffs)
            json.field("first_move_cutoff_rate", work.first_move_cutoff_rate());
    }
}

void append_elo_cells(std::vector<Cell>& row, const EloEstimate& elo) {
    for (const std::optional<double> figure : {elo.value, elo.low, elo.high}) row.push_back(elo_cell(figure));
}

void append_rate_cells(std::vector<Cell>& row, const std::optional<Rate>& rate) {
    for (const std::optional<double> figure : value_and_bounds(rate)) row.push_back(score_cell(figure));
}

}  // namespace taikai

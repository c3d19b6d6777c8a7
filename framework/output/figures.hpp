// Statistics as people read them, and as JSON holds them.
#pragma once

#include <taikai/match/work_counts.hpp>
#include <taikai/output/json_writer.hpp>
#include <taikai/output/table.hpp>
#include <taikai/stats/match.hpp>
#include <taikai/stats/sprt.hpp>

namespace taikai {

Cell elo_cell(std::optional<double> elo);                         // +73.5
std::string elo_interval_text(const EloEstimate& elo);            // "-59.1 to +206.1", "above +566.2"
Cell score_cell(std::optional<double> share);                     // 62.5%, but never 0% or 100% unless it is so
std::string rate_interval_text(const std::optional<Rate>& rate);  // (55.6-68.9)
Cell los_cell(std::optional<double> los);                         // 88.1%, >99.9%
// "+73.5 Elo (95% interval -59.1 to +206.1)", or only the bound if there is no finite figure.
std::string elo_phrase(const EloEstimate& elo);

// Why a verdict claims less than its interval does.
inline constexpr std::string_view too_few_samples_text =
    "With fewer than six uneven results, even a clean sweep could be chance, so play more.";

std::string_view sprt_model_name(SprtModel model);
// "H0", "H1", or nothing.
std::optional<std::string_view> sprt_decision_name(SprtDecision decision);

// The fields NAME, NAME_low and NAME_high.
void write_elo_fields(JsonWriter& json, const EloEstimate& elo);
void write_rate_fields(JsonWriter& json, const std::string& name, const std::optional<Rate>& rate);
// score, elo and their intervals, nelo and los.
void write_match_fields(JsonWriter& json, const MatchStatistics& match);
void write_work_fields(JsonWriter& json, const WorkCounts& work);

// For CSV: the columns NAME, NAME_low and NAME_high.
void append_elo_cells(std::vector<Cell>& row, const EloEstimate& elo);
void append_rate_cells(std::vector<Cell>& row, const std::optional<Rate>& rate);

}  // namespace taikai

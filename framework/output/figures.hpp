// The columns and phrases for statistics, search work and moves, which several commands share.
#pragma once

#include <taikai/games/position.hpp>
#include <taikai/output/row.hpp>
#include <taikai/players/work_counts.hpp>
#include <taikai/stats/match.hpp>
#include <taikai/stats/sprt.hpp>

namespace taikai {

std::string elo_interval_text(const EloEstimate& elo);  // "-59.1 to +206.1", "above +566.2"
// "+73.5 Elo (95% interval -59.1 to +206.1)", or only the bound if there is no finite figure.
std::string elo_phrase(const EloEstimate& elo);

// Why a verdict claims less than its interval does.
inline constexpr std::string_view too_few_samples_text =
    "With fewer than six uneven results, even a clean sweep could be chance, so play more.";

std::string_view sprt_model_name(SprtModel model);
// "H0", "H1", or nothing.
std::optional<std::string_view> sprt_decision_name(SprtDecision decision);

// For programs KEY, KEY_low and KEY_high, and for people KEY and KEY_interval.
void add_rate(Row& row, const std::string& key, std::string_view title, const std::optional<Rate>& rate);
void add_elo(Row& row, const EloEstimate& elo);
// score, elo, nelo and los.
void add_match(Row& row, const MatchStatistics& match);
// Each of work_counters. People see those that are not 0 in every row.
void add_work(Row& row, const WorkCounts& work);
// A list in JSON, and separated by spaces elsewhere.
void add_moves(Row& row, std::string_view key, const Position& game, std::span<const Move> moves);
// The AI's own counters, as an object in JSON and as one cell in the page.
void add_own_counters(Row& row, const std::map<std::string, std::uint64_t>& counters);
// "name 1,234, other 5"
std::string counters_text(const std::map<std::string, std::uint64_t>& counters);

}  // namespace taikai

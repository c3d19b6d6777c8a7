// The rows of a tournament's tables, for every output. A player is its index in the summary.
#pragma once

#include <taikai/output/row.hpp>
#include <taikai/summary/summary.hpp>

namespace taikai {

// player_columns.cpp
void describe_player(Row& row, const Summary& summary, std::size_t index);
void describe_player_briefly(Row& row, const Summary& summary, std::size_t index);
void describe_faults(Row& row, const Summary& summary, std::size_t index);
// Rows 2p and 2p + 1 are for place p of the standings, as the first player and as the second. The next row is for
// all players together, as the first.
void describe_seat(Row& row, const Summary& summary, std::size_t number);
void describe_both_seats(Row& row, const Summary& summary, std::size_t index);
void describe_first_player(Row& row, const Summary& summary);

// grade_columns.cpp
// The students in the order of their names, or all players if there are none.
std::vector<std::size_t> graded_players(const Summary& summary);
void describe_grade(Row& row, const Summary& summary, std::size_t index);

// round_columns.cpp
Cell points_cell(std::optional<double> points);
void describe_match(Row& row, const Summary& summary, const Match& match);
// For JSON alone.
void describe_round(Row& row, const Summary& summary, std::size_t number);
// How a match was decided, if not simply on points.
std::string match_remark(const Summary& summary, const Match& match);

// search_columns.cpp
void add_search(Row& row, const PlayerTally& player);
void describe_search(Row& row, const Summary& summary, std::size_t index);
void describe_search_briefly(Row& row, const Summary& summary, std::size_t index);
void describe_pruning(Row& row, const Summary& summary, std::size_t index);
void describe_thinking(Row& row, const Summary& summary, std::size_t index);

// pair_columns.cpp
void add_record(Row& row, const Record& record);
void add_defaulted(Row& row, const Record& defaulted);
// Whole percents, for the cross table. 0 and 100 are kept for clean sweeps.
Cell narrow_score_cell(const Record& record);
void describe_pair(Row& row, const Summary& summary, const PairSummary& pair);
// Rows 2p and 2p + 1 are for pair p, with a first and with b first.
void describe_seating(Row& row, const Summary& summary, std::size_t number);
void describe_sprt(Row& row, const Summary& summary, const SprtSummary& sprt);

}  // namespace taikai

// The parts of a tournament's report for people. Each is bounded in length, however large the field,
// apart from the standings; what it leaves out is in the flat tables.
#pragma once

#include <taikai/output/page.hpp>
#include <taikai/summary/summary.hpp>

namespace taikai {

// Tables with a row or two for each player stop after this many players.
inline constexpr std::size_t most_listed_players = 40;

void print_standings(Page& page, const Summary& summary);
void print_cross_table(Page& page, const Summary& summary);
void print_pairs(Page& page, const Summary& summary);
void print_seats(Page& page, const Summary& summary);
void print_search(Page& page, const Summary& summary);
void print_forfeits(Page& page, const Summary& summary);
void print_sprt(Page& page, const Summary& summary);

// Says that only `shown` is here, and which flat table has it all.
void note_the_rest(Page& page, const Summary& summary, const std::string& shown, std::string_view flat_table);

}  // namespace taikai

// The tournament's side of the Piskvork protocol, which Gomocup uses. Both sides share its cells.
#pragma once

#include <taikai/players/player.hpp>

namespace taikai {

// x,y from 0 at the top left.
std::string piskvork_cell(const Position& game, Move move);
// Nothing unless the text is two numbers and a comma. Numbers that are off the board give no_move.
std::optional<Move> parse_piskvork_cell(std::string_view text, const Position& game);

// What `time_left` is without a clock.
inline constexpr std::int64_t endless_piskvork_time = INT32_MAX;

}  // namespace taikai

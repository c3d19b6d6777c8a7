// The tournament's side of GTP, in the subset that Othello engines agree on: lower-case colours, no
// command ids, no passes unless asked for, and the referee alone ends and scores the game.
#pragma once

#include <taikai/players/player.hpp>

namespace taikai {

// A time as GTP can say it: in whole seconds, and never 0, which would mean no limit.
inline std::chrono::seconds gtp_time(Micros time) {
    return std::max(std::chrono::floor<std::chrono::seconds>(time), std::chrono::seconds(1));
}

// A move of this game, but perhaps not a legal one. Throws PlayerFault for other text, and nothing else.
Move parse_gtp_move(std::string_view text, const Position& game);

}  // namespace taikai

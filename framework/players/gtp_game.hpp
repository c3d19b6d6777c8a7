// Which games GTP can carry, and whether an engine plays the one at hand.
#pragma once

#include <taikai/players/gtp_link.hpp>

namespace taikai {

// `taikai engine` answers it with the full name of a plugin's game.
inline constexpr const char* gtp_game_command = "taikai-game";

inline const char* gtp_colour(const Position& position) { return position.side() == 0 ? "black" : "white"; }

// Why GTP cannot carry the game, or nothing if it can.
std::optional<std::string> gtp_objection(const Position& game);

// Sets the size of a plugin's game, and tests that the engine plays it. Throws PlayerFault if it may not.
void settle_gtp_game(GtpLink& engine, const Entrant& entrant);

}  // namespace taikai

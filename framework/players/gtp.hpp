// The tournament's side of GTP, in the subset that Othello engines agree on: lower-case colours, no
// command ids, no passes unless asked for, and the referee alone ends and scores the game.
#pragma once

#include <taikai/players/player.hpp>

namespace taikai {

struct GtpReply {
    bool success = false;
    std::string text;
};

// Both throw PlayerFault for text that breaks the protocol, and nothing else.
GtpReply parse_gtp_reply(std::string_view line);
// A move of this game, but perhaps not a legal one.
Move parse_gtp_move(std::string_view text, const Position& game);

std::unique_ptr<Player> start_gtp_engine(const Entrant& entrant);

}  // namespace taikai

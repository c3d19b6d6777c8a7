// An isolated plugin runs in a copy of this program, which gets its turns in binary.
#pragma once

#include <taikai/players/player.hpp>

namespace taikai {

// A program that isolates players must call serve_isolated_plugin() when this is its first argument.
inline constexpr const char* host_argument = "--plugin-host";

// The child's side. Returns the exit status once the tournament's end is closed.
int serve_isolated_plugin();

// The tournament's side.
std::unique_ptr<Player> start_isolated_plugin(const Entrant& entrant);

}  // namespace taikai

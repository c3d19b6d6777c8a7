// A plugin in a process of its own, seen from the caller. plugin_server.hpp is the other side.
#pragma once

#include <taikai/players/player.hpp>

namespace taikai {

std::unique_ptr<Player> start_isolated_plugin(const Entrant& entrant);

}  // namespace taikai

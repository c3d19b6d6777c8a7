// The kinds of player that run in another process. start_player() chooses among them.
#pragma once

#include <taikai/players/player.hpp>

namespace taikai {

// plugin_server.hpp is the other side.
std::unique_ptr<Player> start_isolated_plugin(const Entrant& entrant);
std::unique_ptr<Player> start_jsonl_engine(const Entrant& entrant);
std::unique_ptr<Player> start_gtp_engine(const Entrant& entrant);
std::unique_ptr<Player> start_nboard_engine(const Entrant& entrant);
std::unique_ptr<Player> start_piskvork_engine(const Entrant& entrant);

// One process plays many games, and which ones depends on the threads. So that this decides no game, an engine
// that has left or fails between two games is started anew, off the clock.
using EngineStarter = std::unique_ptr<Player> (*)(const Entrant&);
std::unique_ptr<Player> start_reused_engine(const Entrant& entrant, EngineStarter start);

}  // namespace taikai

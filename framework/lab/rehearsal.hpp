// A game's rules run inside the server, where a crash or a hang would end the lab and tell the page nothing.
#pragma once

#include <functional>

#include <taikai/lab/request.hpp>

namespace taikai::lab {

// The work could not be done, though the request was sound. The text names the AI or game at fault, and says why.
struct WorkFailed : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Returns what `work` does, which for a user's game runs in another process: it must take no lock of the server's.
// Throws GameFault if that process crashes or passes the time limit, and WorkFailed if `work` throws there.
// While waiting it calls `check`, which may throw.
std::string run_apart(
    const Position& game, Limits::Time time_limit, const std::function<std::string()>& work,
    const std::function<void()>& check = [] {});

// Plays the request's line and each move after it in that way, so that a route can then do so safely.
void rehearse(const Request& request, const Position& game, Limits::Time time_limit);

}  // namespace taikai::lab

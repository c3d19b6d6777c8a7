// A game's rules run inside the server, where a crash or a hang would end the lab and tell the page nothing.
#pragma once

#include <taikai/lab/request.hpp>

namespace taikai::lab {

// For a user's game, plays the request's line and each move after it in another process first. Throws GameFault if
// that process crashes or passes the time limit.
void rehearse(const Request& request, const Position& game, Limits::Time time_limit);

}  // namespace taikai::lab

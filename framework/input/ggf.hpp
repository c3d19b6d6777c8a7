// The parts of GGF that are written, for `export` and for the NBoard protocol.
#pragma once

#include <taikai/games/position.hpp>

namespace taikai {

// The properties TY and BO.
std::string ggf_start(const Position& start);
// F5, or PA.
std::string ggf_move(const Position& position, Move move);

}  // namespace taikai

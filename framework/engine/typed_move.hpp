#pragma once

#include <optional>

#include <taikai/games/position.hpp>

namespace taikai {

// The move that a person means: by its name, also in full-width letters. Where moves are cells whose names are no
// numbers, also as x,y from 0, or as the cell's number from 1. It may be illegal.
std::optional<Move> typed_move(const Position& position, std::string_view typed);

}  // namespace taikai

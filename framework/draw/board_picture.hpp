#pragma once

#include <taikai/games/position.hpp>

namespace taikai {

// One position as an SVG document, with its coordinates and whose move it is.
std::string board_picture(const Position& position, const std::vector<int>& marked_cells);

}  // namespace taikai

// The pieces that won a game, as far as its rules and its look tell.
#pragma once

#include <taikai/games/position.hpp>

namespace taikai::lab {

// The cells of each row or chain, in order. There are none unless the line ends in a win, in one of two kinds of game:
// its hexagons have coloured edges to join, or random play shows that it is won by a straight row and by nothing else.
std::vector<std::vector<int>> winning_lines(const Line& line);

}  // namespace taikai::lab

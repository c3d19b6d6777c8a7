#pragma once

#include <string>
#include <vector>

#include <taikai/games/position.hpp>

namespace taikai {

struct BoardStyle {
    bool legal_moves = false;  // marks the cells that the side to move may play on
    Move highlight = no_move;  // brackets the cell of a move that was just played
};

// The board with its coordinates, as lines of equal display width.
std::vector<std::string> draw_board(const Position& position, const BoardStyle& style = {});

}  // namespace taikai

#pragma once

#include <string>
#include <vector>

#include <taikai/games/position.hpp>

namespace taikai {

struct BoardStyle {
    bool legal_moves = false;  // marks the cells on which a legal move ends
    Move highlight = no_move;  // brackets the cell that a move has just filled
    // Brackets these too. For any kind of move, give its move_path() in the position before it.
    std::vector<int> highlighted_cells{};
    bool coordinates = true;  // of a grid
};

// The board with its coordinates, as lines of equal display width.
std::vector<std::string> draw_board(const Position& position, const BoardStyle& style = {});

}  // namespace taikai

// Final scores under perfect play.
#pragma once

#include <vector>

#include <taikai/games/position.hpp>

namespace taikai {

// For the side to move, in a small game.
int perfect_value(const Position& position);
// The same after each of position.moves(), still for the side that makes the move.
std::vector<int> perfect_move_values(const Position& position);

// `value` is for the side to move in `position`, who may have moved last too.
inline int value_for_side(int side, const Position& position, int value) {
    return position.side() == side ? value : -value;
}

template <class Number>
constexpr int sign_of(Number number) {
    return static_cast<int>(number > 0) - static_cast<int>(number < 0);
}

// A score on the game's own scale. In Connect Four that drops how soon a win comes.
int as_final_score(const Position& game, double score);

}  // namespace taikai

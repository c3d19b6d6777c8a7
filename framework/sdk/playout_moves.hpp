#pragma once

#include <taikai/abi/game.h>

namespace taikai {

// Where a game's playout tells its moves.
class PlayoutMoves {
public:
    explicit PlayoutMoves(taikai_playout_moves& made) : made_(made) {}

    // `side` is 0 or 1.
    void add(int side, taikai_move move) const {
        if (made_.counts[side] < TAIKAI_MAX_MOVES) made_.moves[side][made_.counts[side]++] = move;
    }

private:
    taikai_playout_moves& made_;
};

}  // namespace taikai

// The positions that a game has been through, for an AI that must see a repetition coming.
#pragma once

#include <taikai/games/any_position.hpp>
#include <taikai/sdk/turn.hpp>

namespace taikai {

// Calls `visit` with each position from the first to `now`, the one of this turn. If the host does not know the
// earlier ones, it visits only `now`, and returns false unless none of them could come back.
template <class Visit>
bool replay_history(const AnyPosition& now, const Turn& turn, Visit visit) {
    const taikai_game_rules& game = now.game();
    if (turn.raw().start == nullptr) {
        visit(now);
        return game.reversible_plies(&game, now.data()) == 0;
    }
    AnyPosition position(game, turn.raw().start);
    visit(position);
    for (const Move move : turn.history()) {
        position.play(move);
        visit(position);
    }
    return true;
}

}  // namespace taikai

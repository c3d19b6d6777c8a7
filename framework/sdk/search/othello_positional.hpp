// Othello's strong evaluation, for the side to move.
#pragma once

#include <taikai/sdk/search/othello_eval.hpp>

namespace taikai::search::othello {

inline int positional(const Othello& position) {
    return weights(position) + 10 * (std::popcount(position.playable()) - std::popcount(position.their_playable()));
}

}  // namespace taikai::search::othello

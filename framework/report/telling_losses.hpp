// Which of a player's lost games to look at first.
#pragma once

#include <taikai/summary/summary.hpp>

namespace taikai {

struct Loss {
    Pair pair;
    GameRecord game;
};

// A few of the player's kept losses, the most telling first: a forfeit if there is one, since that is a bug, and
// otherwise those in which a losing move is easiest to find. Empty if it lost no game, or none was kept.
std::vector<Loss> telling_losses(const Results& results, const Summary& summary, std::size_t player);
// The same without the forfeits, and with one against each opponent before a second against any.
std::vector<Loss> losses_on_the_board(const Results& results, const Summary& summary, std::size_t player,
                                      std::size_t most);

}  // namespace taikai

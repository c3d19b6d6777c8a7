// The AIs that judge a move by finishing the game at random.
#include "mcts.hpp"

using namespace taikai;

namespace {
constexpr Param playouts = param::integer("playouts", "1000", 1, 1e9,
                                          "Random games for each move played; a time or node limit may cut them short");
}

TAIKAI_EXPORT(ai<montecarlo::Flat>({.name = "montecarlo",
                                    .description = "Tries every move in equally many random games",
                                    .kind = Kind::search,
                                    .params = {playouts}}),
              ai<montecarlo::Mcts>({.name = "mcts",
                                    .description = "Monte Carlo tree search (UCT) that also proves wins and losses",
                                    .kind = Kind::search,
                                    .params = {playouts, param::real("exploration", "1", 0, 100,
                                                                     "How much doubt counts against results so far")},
                                    .flags = TAIKAI_JUDGE}))

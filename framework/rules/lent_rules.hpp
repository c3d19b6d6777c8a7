// The two tables that an AI gets for its game: the simple one of abi/rules.h and the full one of abi/game.h.
#pragma once

#include <taikai/rules/loaded_game.hpp>

namespace taikai {

// Whether an AI that knows only the simple table plays it properly.
bool is_simple(const GameDescription& game);

// Its functions take no game, so they serve the one that was last given to lend_rules().
taikai_rules simple_rules_of(const LoadedGame& game);

// The full table. The AIs of one process all play the same game.
const taikai_game_rules& lend_rules(const Position& game);

}  // namespace taikai

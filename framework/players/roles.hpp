// What the host makes of the flags that an AI declares, and of its parameters' roles.
#pragma once

#include <taikai/players/entrant.hpp>

namespace taikai {

// One of TAIKAI_ROLE_*, but never TAIKAI_ROLE_UNSTATED. An engine's parameters have roles too.
std::uint32_t param_role(const AiInfo& ai, std::string_view name);
// Null if the player has no parameter with that role.
const Setting* setting_with_role(const Entrant& entrant, std::uint32_t role);

// The name of the parameter that limits the player's depth, if it takes one.
std::optional<std::string> depth_param(const Entrant& entrant);

// The same player with each of its shortcuts turned off. Nothing if it takes none.
std::optional<Entrant> without_shortcuts(const Entrant& entrant);

// The AI that is taken for perfect play, with no limit on its search. Nothing if no solver plays the game.
std::optional<Entrant> unbounded_solver(const Position& game, const Catalog& catalog);
// The bundled AI that can value a position of any game, with no evaluation. Nothing if it does not play this one.
std::optional<Entrant> usual_judge(const Position& game, const Catalog& catalog);

// The bundled search that the host suggests, set up for proofs within so many nodes. Only a value that it reports
// as solved is one. Nothing if it does not play the game.
std::optional<Entrant> exact_search(const Position& game, const Catalog& catalog, std::uint64_t most_nodes);

}  // namespace taikai

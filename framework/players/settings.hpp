#pragma once

#include <taikai/players/entrant.hpp>

namespace taikai {

// Checks a player's parameters against the AI's declaration, and fills in the defaults. Throws InputError.
// An engine declares none, so it gets them as they were given.
std::vector<Setting> resolve_settings(const PlayerSpec& spec, const AiInfo& ai);

}  // namespace taikai

#pragma once

#include <taikai/players/entrant.hpp>

namespace taikai {

// Checks a player's parameters against the AI's declaration, and fills in the defaults. Throws InputError.
std::vector<Setting> resolve_settings(const PlayerSpec& spec, const AiInfo& ai);

}  // namespace taikai

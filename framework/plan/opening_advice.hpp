// What can be said of a tournament's openings before any game.
#pragma once

#include <taikai/config/config.hpp>
#include <taikai/stats/opening_supply.hpp>

namespace taikai {

// If the config's games are enough to reuse openings.
std::optional<std::string> reuse_warning(const Config& config, const OpeningSupply& supply);
// If games may repeat, depending on the players or on how long an SPRT takes. It is for --dry-run.
std::optional<std::string> repeat_forecast(const Config& config, const OpeningSupply& supply);

}  // namespace taikai

// Only jsonl carries parameters. Any other engine gets them where its `command` or `init` says {NAME}.
#pragma once

#include <taikai/players/spec.hpp>

namespace taikai {

// Whether `command` or `init` has a place for it. NBoard has one for the depth.
bool has_place_for(const PlayerSpec& spec, const std::string& param);

// Throws InputError for a parameter that has no place.
void check_engine_params(const PlayerSpec& spec);

// With the values in their places.
PlayerSpec with_params_filled_in(PlayerSpec spec);

}  // namespace taikai

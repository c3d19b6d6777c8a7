// Release 1 played four random plies by default. A folder that it began goes on with them, to keep its games.
#pragma once

#include <taikai/config/config.hpp>

namespace taikai {

// Whether `config` leaves the openings to the default, and would resume such games in `folder`.
bool has_old_default_openings(const std::filesystem::path& folder, const Config& config);
void keep_old_default_openings(Config& config);

}  // namespace taikai

// Searches each position again without a player's shortcuts, to see what they got wrong.
#pragma once

#include <taikai/analysis/compare.hpp>

namespace taikai {

// Sets the `cost` of each row of a player that takes shortcuts, and warns where the exact search is out of reach.
void measure_shortcuts(Comparison& comparison, const PoolOptions& options);

}  // namespace taikai

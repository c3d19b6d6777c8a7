// Which totals of a comparison can be set beside each other, and which of those is the smallest.
#pragma once

#include <taikai/analysis/compare.hpp>

namespace taikai {

// It lacks some of the positions, so its counts are too small.
bool is_partial(const Comparison& comparison, const CompareTotal& total);

// It has the fewest nodes, over all rounds of deepening, of two or more whole totals of the same depth.
bool is_smallest(const Comparison& comparison, const CompareTotal& total);

// Whether some search counted more nodes than those of its last finished round.
bool has_deepening(const Comparison& comparison);

}  // namespace taikai

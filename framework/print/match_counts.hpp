#pragma once

#include <taikai/output/table.hpp>
#include <taikai/stats/match.hpp>
#include <taikai/stats/sprt.hpp>

namespace taikai {

// The statistics of counts from anywhere, which must hold a game. With `sprt`, its LLR in both models too.
void print_match_counts(std::ostream& out, MatchCounts counts, const std::optional<SprtSettings>& sprt,
                        OutputFormat format);

}  // namespace taikai

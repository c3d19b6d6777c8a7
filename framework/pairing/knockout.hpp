#pragma once

#include <taikai/pairing/rounds.hpp>

namespace taikai {

// The places of the bracket from top to bottom, so that the best seeds meet last. An empty place gives a bye.
std::vector<std::optional<std::size_t>> bracket_of(const Contest& contest);

// Each match so far must have a winner.
Round next_knockout_round(const Contest& contest, const Rounds& rounds);

}  // namespace taikai

#pragma once

#include <iosfwd>

#include <taikai/summary/summary.hpp>

namespace taikai {

// `pairings` and `pairs` grow with the square of the players.
enum class PairLists : std::uint8_t { included, left_out };

// The document that docs/output.md describes. All but `execution` depends on the games alone.
void write_summary_json(std::ostream& out, const Summary& summary, PairLists lists = PairLists::included);

}  // namespace taikai

#pragma once

#include <taikai/output/json_writer.hpp>
#include <taikai/summary/summary.hpp>

namespace taikai {

// `pairings` and `pairs` grow with the square of the players.
enum class PairLists : std::uint8_t { included, left_out };

// The document that docs/output.md describes. All but `execution` depends on the games alone.
void write_summary_json(JsonWriter& json, const Summary& summary, PairLists lists);

}  // namespace taikai

// Which games report.html holds. Their number does not grow with the games that were played.
#pragma once

#include <taikai/output/json_writer.hpp>
#include <taikai/summary/summary.hpp>

namespace taikai {

// Up to here each pair has its own figures and games: 45 players in a round robin, and any gauntlet.
inline constexpr std::size_t most_detailed_pairs = 1000;

// The items of a list: forfeits first, and then a few games of each pair.
void write_chosen_games(JsonWriter& json, const Results& results, const Summary& summary);

}  // namespace taikai

// Which games report.html holds. Their number does not grow with the games that were played.
#pragma once

#include <taikai/summary/summary.hpp>

namespace taikai {

// Up to here each pair has its own figures and games: 45 players in a round robin, and any gauntlet.
inline constexpr std::size_t most_detailed_pairs = 1000;

// Forfeits first, and then a few games of each pair.
using ChosenGameHandler = std::function<void(const Pair&, const GameRecord&)>;
void choose_games(const Results& results, const Summary& summary, const ChosenGameHandler& take);

}  // namespace taikai

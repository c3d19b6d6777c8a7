#pragma once

#include <taikai/rules/loaded_game.hpp>

namespace taikai {

inline constexpr std::size_t most_positions_of_small_game = 500'000;
inline constexpr int longest_small_game = 200;  // plies

// Plays a game at random for some milliseconds, always alike. That measures it, and meets its commonest mistakes
// before anything depends on it: call it in a process that may crash. Throws GameFault.
GameSurvey survey_game(const LoadedGame& game);

}  // namespace taikai

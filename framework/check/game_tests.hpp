#pragma once

#include <taikai/check/sample_games.hpp>

namespace taikai::check {

// Each throws a GameCheckFailed or a GameFault, or returns a pass or a skip.

// game_state.cpp
Finding check_copies(SampleGames& games);
Finding check_moves(SampleGames& games);
// game_limits.cpp
Finding check_limits(SampleGames& games);
// game_notation.cpp
Finding check_move_names(SampleGames& games);
Finding check_boards(SampleGames& games);
// game_shortcuts.cpp
Finding check_hashes(SampleGames& games);
Finding check_mirrors(SampleGames& games);
Finding check_shortcuts(SampleGames& games);

}  // namespace taikai::check

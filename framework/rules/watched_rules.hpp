// A game's table behind a second one, which checks each answer and knows when the game's own code is running.
// So a crash, a hang or nonsense can be put down to the game, even inside an AI's search.
#pragma once

#include <csignal>

#include <taikai/abi/game.h>

namespace taikai {

struct WatchedRules {
    taikai_game_rules table;  // first, so that its functions can find the rest
    const taikai_game_rules* game;
};

// Nonsense is thrown as a GameFault.
WatchedRules watch_rules(const taikai_game_rules& game);

// From now on, a crash inside a watched game says so on standard error, and ends the process with status 1.
void tell_of_crashes_in_games();

// For a process in which the calling thread runs an AI. No exception may pass through an AI, so every failure of
// the game then ends the process with `game_failure_status`, and its last line says why. But if the AI asked the
// game to play an illegal move, it ends as it would for any crash of the AI.
void watch_calls_of_ai();
bool watches_calls_of_ai();
inline constexpr int game_failure_status = 86;
[[noreturn]] void end_as_games_failure(const char* message);
// Send this twice to such a process when it hangs. If the game is in the same call both times, it has failed.
inline constexpr int hang_probe_signal = SIGUSR2;

// Throws, or ends the process, as the watched functions do. `deed` follows the game's name.
[[noreturn]] void fail_game(const taikai_game_rules& game, const char* deed);

}  // namespace taikai

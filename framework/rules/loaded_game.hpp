// A plugin's game in this process. players/game_catalog.hpp finds and opens one.
#pragma once

#include <taikai/games/position.hpp>
#include <taikai/rules/game_source.hpp>
#include <taikai/rules/watched_rules.hpp>

namespace taikai {

// A Position calls it through `watched`.
struct LoadedGame : PluginGame {
    GameSource source;
    taikai_game_rules unwatched{};  // for the calls that decide the speed
    WatchedRules watched{};
    bool is_absent = false;  // see absent_game()
};

struct RefusedSettings : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// It lasts until the process ends. Throws RefusedSettings, or std::runtime_error if the game declares nonsense.
const LoadedGame& create_game(const taikai_game& declared, const GameSource& source, const GameSurvey& survey);

// Stands in for a stored game whose library is gone or has changed. It has that game's name, and no moves.
Position absent_game(const GameSource& source, const std::string& title, const GameSurvey& survey);

// Null for a built-in game.
inline const LoadedGame* loaded_game(const Position& game) {
    return static_cast<const LoadedGame*>(game.plugin_game());
}

// Unlike a built-in or bundled game, it may be what is wrong when a player fails.
inline bool is_users_game(const Position& game) {
    return loaded_game(game) != nullptr && !loaded_game(game)->source.is_bundled;
}

inline bool is_absent(const Position& game) { return loaded_game(game) != nullptr && loaded_game(game)->is_absent; }

// All that decides the rules. Stored games are reused for exactly as long as it stays the same.
std::string game_identity(const Position& game);

}  // namespace taikai

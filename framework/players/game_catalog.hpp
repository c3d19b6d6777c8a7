// Finds the games that plugins declare, and opens them. A game's rules run in this very process, so each is first
// tried in another.
#pragma once

#include <taikai/players/catalog.hpp>
#include <taikai/players/spec.hpp>
#include <taikai/rules/game_fault.hpp>
#include <taikai/rules/loaded_game.hpp>

namespace taikai {

class GameCatalog {
public:
    // Reads the *.so files in `folders`, in TAIKAI_PLUGIN_PATH, and among the bundled games. A user's game hides
    // a bundled one of its name. Throws InputError if one of `folders` does not exist.
    explicit GameCatalog(const std::vector<std::filesystem::path>& folders = {});

    // With those that give the built-in games other sizes.
    const std::vector<GameInfo>& games() const { return games_; }
    // A line for each file that cannot be loaded.
    const std::vector<std::string>& warnings() const { return warnings_; }
    bool has(std::string_view name) const;
    // Throws InputError unless exactly one game answers to the name.
    const GameInfo& find(std::string_view name, const std::string& place) const;

private:
    std::vector<GameInfo> games_;
    std::vector<std::string> warnings_;
};

// The game called `name` in a file; with an empty name, its only one. Throws InputError.
GameInfo find_game_in_file(const std::filesystem::path& file, const std::string& name, const std::string& place);

// Checks the parameters, and fills in the defaults. Throws InputError.
GameSource source_of(const GameInfo& game, const std::vector<ParamText>& params, const std::string& place);

// A game has failed the trial that comes before its first use.
struct RefusedGame : GameFault {
    RefusedGame(const GameSource& game, const std::string& failure);
    GameSource source;
    std::string cause;
};

// The game's start; that of the built-in game if it is one at its usual size. Any thread may call it, and a second
// call costs nothing. Throws InputError if the game cannot be loaded, and RefusedGame if it fails its trial.
Position open_game(const GameSource& source, const std::string& place);

// A game as it is declared, and its start under some parameters.
struct OfferedGame {
    GameInfo info;
    Position start;
};
// Each at its defaults, the built-in ones first. One that cannot be opened is left out, and gets a line in `warnings`.
std::vector<OfferedGame> open_all(const std::vector<GameInfo>& games, std::vector<std::string>& warnings);

// A stored run's game, from the bundled games, the plugin path or the file that it came from. A file inside
// `results` is never loaded: whoever sent the folder could have put any code there.
enum class StoredRules : std::uint8_t { unchanged, even_if_changed };
std::optional<Position> reopen_game(const GameSource& stored, const std::filesystem::path& results,
                                    const std::vector<std::filesystem::path>& folders, StoredRules accepted);

}  // namespace taikai

// A tournament as the user asked for it: checked, with sweeps and `each` expanded. Of the plugins, only
// the game's is opened here.
#pragma once

#include <limits>

#include <taikai/games/position.hpp>
#include <taikai/pairing/format.hpp>
#include <taikai/players/spec.hpp>
#include <taikai/stats/sprt.hpp>

namespace taikai {

inline constexpr std::uint64_t most_games = 1'000'000'000'000;  // in a whole tournament
inline constexpr std::uint64_t all_games_kept = std::numeric_limits<std::uint64_t>::max();

inline constexpr int most_threads = 1024;

// At most one of the first three is set. With none of them there are no openings.
struct OpeningsSpec {
    bool fresh = false;          // random ones that never repeat
    int random_plies = 0;        // never more than the game's longest_opening
    std::filesystem::path file;  // absolute
    std::optional<int> plies{};  // after which the file's games are cut
    bool by_default = false;     // the config does not say
};

struct Config {
    std::string name;                 // any text: never use it as a path
    std::filesystem::path directory;  // absolute; relative paths in the config start here
    Position game;
    Format format = Format::round_robin;
    std::optional<std::size_t> rounds;         // of a Swiss
    std::optional<std::uint64_t> games = 100;  // for each pair; unset only for an SPRT without a cap
    std::uint64_t seed = 1;
    int threads = 0;  // 0 is auto
    OpeningsSpec openings;
    std::uint64_t keep_games = all_games_kept;        // the first so many of each pair
    bool records_moves = false;                       // of the games that are kept
    std::vector<std::filesystem::path> plugin_paths;  // absolute
    std::optional<std::uint64_t> max_faults;          // unset: 100; three hangs always stop a pair
    bool exclude_on_start_failure = false;
    std::optional<std::string> anchor;  // a player's name
    std::optional<SprtSettings> sprt;
    std::vector<PlayerSpec> players;  // with distinct names
    std::vector<std::string> warnings;
};

// What the command line can set. Each flag replaces the config's key, and each `--ai` adds a player. But if
// any `--ai` names a player of the config, only the `--ai` players play. Values are as typed, so errors name the flag.
struct ConfigFlags {
    // By flag, without its leading dashes. A flag is named like its key or limit (keep-games, move-time), except
    // `tournament` for the key `format`. `sprt` is "elo0,elo1".
    std::map<std::string, std::string> values;
    std::vector<std::string> ais;
    std::vector<std::string> plugin_paths;
    std::vector<std::string> submissions{};  // each adds its students
    bool sandboxes_all = false;              // whatever the config or a player says
};

// The file that the user means: `given`, the tournament.yaml in it, or else the example config
// that is called NAME or configs/NAME.yaml. Every loader starts with this.
std::filesystem::path find_config(const std::filesystem::path& given);

// All of these throw InputError with the place and the cause.
// With an empty path, the flags alone make the tournament.
Config load_config(const std::filesystem::path& given, const ConfigFlags& flags = {});
// A stored config, whose files may be gone. With `game`, that of the config is not looked for.
Config parse_config(std::string_view yaml, const std::string& file_name, const std::filesystem::path& directory,
                    const std::optional<Position>& game = std::nullopt);
// For commands that borrow a config's players and play no tournament: one player is enough.
Config load_players_config(const std::filesystem::path& given, const std::vector<std::string>& plugin_paths = {},
                           bool sandboxes_all = false);

// The player of that name, or else the only one whose name differs just in letter case; or null.
const PlayerSpec* find_player(const std::vector<PlayerSpec>& players, std::string_view name);
// The second player with a name becomes name#2, and so on.
void number_repeated_names(std::vector<PlayerSpec>& players);

// `name`, `name:key=value,key=value`, or the path of a plugin, program or Python script in place of the name.
PlayerSpec parse_ai_text(std::string_view text, const std::filesystem::path& directory, const std::string& place);

// A game, written like an AI. It is tried in another process, and then loaded. Throws InputError or GameFault.
Position parse_game(std::string_view text, const std::string& place, const std::filesystem::path& directory = {},
                    const std::vector<std::filesystem::path>& plugin_paths = {});

// The value of the key `game` in a config that lies in `directory`.
std::string game_to_yaml(const Position& game, const std::filesystem::path& directory);

// YAML that parse_config reads back as the same tournament, with paths relative to `directory`.
// It leaves out `threads`, which decides no game.
std::string to_yaml(const Config& config);

}  // namespace taikai

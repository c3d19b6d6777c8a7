// The readers of a config's parts. Each throws InputError with the place and the cause.
#pragma once

#include <taikai/config/config.hpp>
#include <taikai/config/node.hpp>
#include <taikai/config/tune_config.hpp>

namespace taikai {

inline constexpr std::size_t most_players = 1'000;

// The top-level keys of a file, checked against the known ones. Keys that start with x- hold only anchors.
yaml::Node read_document(std::string_view decoded_text, const std::string& file_name);
// The file "-" is standard input, whose paths start in the current folder.
yaml::Node load_document(const std::filesystem::path& file);
std::string default_name_of(const std::filesystem::path& file);  // empty if it has none
// Puts each flag in the place of its key, so that one reader checks both.
void apply_flags(const ConfigFlags& flags, yaml::Node& document);

// `inherited`, changed by the `limits` key of `owner` if it has one.
Limits read_limits(const yaml::Node& owner, Limits inherited = {});
// With `must_exist`, a missing folder is an error.
std::vector<std::filesystem::path> read_plugin_paths(const yaml::Node& document, const std::filesystem::path& directory,
                                                     bool must_exist);

// What a config says for all its players.
struct PlayerDefaults {
    Limits limits;
    std::optional<bool> sandbox{};
    bool sandboxes_all = false;  // no player may say otherwise
};
// `inherited`, changed by the `sandbox` key of `owner` if it has one.
std::optional<bool> read_sandbox(const yaml::Node& owner, std::optional<bool> inherited = std::nullopt);

// Call it before the game is looked for, which opens the files on the plugin path: see distrusts_plugin_path.
void note_sandboxes(const yaml::Node& document);

// A player whose name, unless the user chose it, may still get a number.
struct DraftPlayer {
    PlayerSpec spec;
    bool named = false;
    bool matched = false;                                 // by `each` or `submissions`
    std::vector<std::filesystem::path> searched_folders;  // by `each`; its first player holds them
    std::vector<std::string> warnings;
};

// One item of `players`, which `sweep`, `each` and `submissions` turn into several.
std::vector<DraftPlayer> read_player(const yaml::Node& item, const std::filesystem::path& directory,
                                     const PlayerDefaults& defaults);
// A player for each student of an item with `submissions`. `shared` has what its other keys say.
std::vector<DraftPlayer> read_students(const yaml::Node& item, const PlayerSpec& shared);

// The players of a tournament, whose names it keeps distinct.
class PlayerList {
public:
    PlayerList(std::filesystem::path directory, const PlayerDefaults& defaults)
        : directory_(std::move(directory)), defaults_(defaults) {}

    // Adds a list of players. An item that is the name of one of `known` stands for that player.
    void add(const yaml::Node& list, const std::vector<PlayerSpec>& known = {});
    void add(DraftPlayer player);
    std::vector<PlayerSpec> players() const;
    std::vector<std::string> warnings() const;

private:
    std::optional<std::string> unused_folders_warning() const;

    std::filesystem::path directory_;
    PlayerDefaults defaults_;
    std::vector<DraftPlayer> drafts_;
};

// The key `tune` of a document, from which `config` was read.
TuneConfig read_tuning(Config config, const yaml::Node& document, const TuneFlags& flags);

// Adds a warning for each limit that its protocol cannot carry to an engine as it is.
void add_protocol_warnings(const std::vector<PlayerSpec>& players, std::vector<std::string>& warnings);

// Makes `player` the plugin, Python script or program at `file`. Set its `directory` and `cwd` first.
void play_from_file(PlayerSpec& player, const std::filesystem::path& file);
// An AI or a game as text: a name or a path, and then perhaps `:key=value,key=value`.
struct NamedThing {
    std::string name;
    bool is_path = false;
    std::vector<ParamText> params{};
};
NamedThing split_name_and_params(std::string_view text, const std::filesystem::path& directory,
                                 const std::string& place);

// Throws if the player already has a parameter of that name.
void add_param(PlayerSpec& player, ParamText param);
// `base`, `base:key=value` or `base:key=value,key=value`.
std::string name_with_params(std::string base, std::span<const ParamText> params, bool has_params = false);

struct PatternMatch {
    std::filesystem::path file;
    std::string name;  // from the pattern's first wildcard to its last
};
struct PatternMatches {
    std::vector<PatternMatch> files;             // in the order of their paths
    std::vector<std::filesystem::path> folders;  // that it looked into, if each is one player's
};
// The players' files that match a shell pattern. Throws if there is none.
PatternMatches match_files(const yaml::Node& pattern, const std::filesystem::path& directory);

}  // namespace taikai

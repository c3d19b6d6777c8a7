// The AIs and games that plugin files declare. The files are opened in a job, never in the calling process.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include <taikai/abi/plugin.h>
#include <taikai/base/wire.hpp>
#include <taikai/games/position.hpp>
#include <taikai/players/spec.hpp>
#include <taikai/process/sanitizer.hpp>

namespace taikai {

struct ParamInfo {
    std::string name;
    std::uint32_t type = TAIKAI_PARAM_TEXT;
    std::optional<std::string> default_value;
    std::string help;
    std::vector<std::string> choices;
    double min = 0;  // no range if equal to max
    double max = 0;
    std::uint32_t role = TAIKAI_ROLE_UNSTATED;  // as declared: ask param_role()
    TAIKAI_FIELDS(name, type, default_value, help, choices, min, max, role)

    // What it takes, such as "an integer from 1 to 64, or end".
    std::string accepts() const;
};

struct AiInfo {
    std::string name;
    std::vector<std::string> aliases;
    std::string description;
    std::string kind;                // random, rule or search; engine for a command
    std::vector<std::string> games;  // empty means every game
    std::uint32_t flags = 0;         // of taikai_ai
    std::vector<ParamInfo> params;
    std::vector<std::string> counters;
    std::filesystem::path file;
    Sanitizer sanitizer;  // if present, it can run only in a process that is started for it
    TAIKAI_FIELDS(name, aliases, description, kind, games, flags, params, counters, file, sanitizer)

    bool has_flag(std::uint32_t flag) const { return (flags & flag) != 0; }
    bool is_bundled() const;
    bool plays(const Position& game) const;
    bool answers_to(std::string_view wanted) const;  // its name or an alias, in any case
};

struct GameInfo {
    std::string name;
    std::string title;
    std::vector<std::string> aliases;
    std::string description;
    std::vector<ParamInfo> params;
    std::filesystem::path file;
    TAIKAI_FIELDS(name, title, aliases, description, params, file)

    bool is_bundled() const;
    bool answers_to(std::string_view wanted) const;  // its name or an alias, in any case
};

struct PluginFile {
    std::filesystem::path path;
    std::vector<AiInfo> ais;
    std::vector<GameInfo> games;
    std::string error;  // why it cannot be loaded, or empty
    TAIKAI_FIELDS(path, ais, games, error)
};

// `folders` and those of TAIKAI_PLUGIN_PATH. Throws InputError if one of `folders` does not exist.
std::vector<std::filesystem::path> plugin_folders(std::vector<std::filesystem::path> folders);
// The *.so files in them, and those that are files themselves.
std::vector<std::filesystem::path> plugin_files(const std::vector<std::filesystem::path>& folders);

// Loading a file runs its code. Once a config has asked for a sandbox, any file that is searched for a name might be
// that player's, so all but the bundled ones are inspected in a sandbox.
inline bool distrusts_plugin_path = false;

std::vector<PluginFile> inspect_plugins(const std::vector<std::filesystem::path>& files);
// The same for a player's own `plugin`, under its limits and in its sandbox.
PluginFile inspect_plugin_of(const PlayerSpec& spec);

class Catalog {
public:
    // Reads the *.so files in `folders`, in TAIKAI_PLUGIN_PATH, and among the bundled AIs.
    // Throws InputError if one of `folders` does not exist.
    explicit Catalog(const std::vector<std::filesystem::path>& folders = {});

    const std::vector<AiInfo>& ais() const { return ais_; }
    // A line for each file that cannot be loaded.
    const std::vector<std::string>& warnings() const { return warnings_; }
    // Throws InputError unless exactly one AI answers to the name.
    const AiInfo& find(const std::string& name, const std::string& place) const;

private:
    std::vector<AiInfo> ais_;
    std::vector<std::string> warnings_;
};

}  // namespace taikai

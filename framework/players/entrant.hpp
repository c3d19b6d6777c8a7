// A player whose AI has been found and whose parameters have been checked.
#pragma once

#include <taikai/base/error.hpp>
#include <taikai/players/catalog.hpp>
#include <taikai/players/spec.hpp>
#include <taikai/rules/game_source.hpp>

namespace taikai {

struct Entrant {
    PlayerSpec spec;
    Position game;
    AiInfo ai;                          // `file` is the library to load, or an engine's program
    std::vector<Setting> settings;      // a plugin's declared parameters, in order; an engine's as given
    std::filesystem::path copy;         // of the library, if a rebuild must not reach this player
    std::filesystem::path game_copy;    // likewise of the game's
    bool shows_output = true;           // otherwise only the last line before a failure is told
    std::filesystem::path output_file;  // for a copy of what it prints

    // Where it runs, and where the relative paths in its command start.
    const std::filesystem::path& folder() const { return spec.cwd.empty() ? spec.directory : spec.cwd; }
    bool is_engine() const { return !spec.command.empty(); }
    // It is a program, or it has settings that only a whole process can have.
    bool cannot_be_loaded() const {
        return is_engine() || spec.sandbox || spec.limits.memory || spec.limits.counts_cpu() || !spec.cwd.empty() ||
               !spec.env.empty() || ai.sanitizer.present;
    }
    // In a tournament, whose worker loads all the others.
    bool needs_own_process() const { return cannot_be_loaded() || spec.isolate || !ai.has_flag(TAIKAI_THREAD_SAFE); }
};

// Checks a player's parameters against the AI's declaration, and fills in the defaults. Throws InputError.
// An engine declares none, so it gets them as they were given.
std::vector<Setting> resolve_settings(const PlayerSpec& spec, const AiInfo& ai);

// With these parameters in place of its own of the same names. Throws InputError.
Entrant with_settings(Entrant entrant, const std::vector<ParamText>& params);

// The player is written correctly, but its plugin or program is missing, broken or refuses to start.
struct StartError : InputError {
    using InputError::InputError;
};

StartError cannot_start(const PlayerSpec& spec, const std::string& cause);

// Optional: builds the submissions among them side by side, which resolving each would do in turn.
void build_submissions(const std::vector<PlayerSpec>& players);

// What a player's plugin declares, or an `error` in which the file is `called` so.
PluginFile open_plugin(const PlayerSpec& spec, const std::string& called);

// Throws InputError (or StartError) with the player's place. It starts nothing: see check_start() in remote_player.hpp.
Entrant resolve_player(const PlayerSpec& spec, const Position& game, const Catalog& catalog);

}  // namespace taikai

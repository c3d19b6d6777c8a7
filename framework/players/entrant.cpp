#include <algorithm>

#include <fmt/format.h>
#include <unistd.h>

#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>
#include <taikai/intake/build.hpp>
#include <taikai/players/engine_params.hpp>
#include <taikai/players/entrant.hpp>
#include <taikai/process/sandbox.hpp>

namespace taikai {
namespace {

namespace fs = std::filesystem;

fs::path find_program(const Entrant& entrant) {
    const PlayerSpec& spec = entrant.spec;
    const std::string& name = spec.command.front();
    std::vector<std::string> folders;
    if (name.find('/') == std::string::npos) {
        folders = split(spec.env.contains("PATH") ? spec.env.at("PATH") : program_path(spec.sandbox), ':');
        // Debian keeps engines in the games folders, which are not on every PATH.
        folders.insert(folders.end(), {"/usr/games", "/usr/local/games", install_prefix() / "bin"});
    }
    folders.emplace_back("");
    std::error_code ignored;
    for (const std::string& folder : folders) {
        fs::path program = fs::absolute(entrant.folder() / folder / name);
        if (fs::is_regular_file(program, ignored) && access(program.c_str(), X_OK) == 0) return program;
    }
    if (const fs::path kind = fs::path(name).extension(); kind == ".cpp" || kind == ".c" || kind == ".cc")
        throw cannot_start(spec,
                           name + " is source code; build it, and give the path of the .so file in its build folder");
    if (fs::is_regular_file(entrant.folder() / name, ignored))
        throw cannot_start(spec, fmt::format("{} is not executable; try chmod +x", name));
    throw cannot_start(spec, fmt::format("there is no program '{}'", name));
}

// Another program, such as `nice` or a script, may start it. It brings the sanitizer's library itself.
Sanitizer engine_sanitizer(const Entrant& entrant) {
    std::vector<fs::path> files = entrant.spec.depends;
    files.push_back(entrant.ai.file);
    for (const std::string& word : entrant.spec.command) files.push_back(entrant.folder() / word);
    return {.present = std::ranges::any_of(files, [](const fs::path& file) { return sanitizer_in(file).present; })};
}

void refuse_limit_on_sanitizer(const Entrant& entrant) {
    if (!entrant.ai.sanitizer.present || !entrant.spec.limits.memory) return;
    throw cannot_start(entrant.spec,
                       "it is built with AddressSanitizer, which reserves far more than any `memory` limit allows; "
                       "give it `limits: {memory: none}`, or build it without -fsanitize=address");
}

void resolve_engine(Entrant& entrant) {
    const PlayerSpec& spec = entrant.spec;
    check_engine_params(spec);
    entrant.ai = {.name = fmt::format("{}", fmt::join(spec.command, " ")),
                  .kind = "engine",
                  .flags = spec.protocol == Protocol::jsonl ? std::uint32_t{TAIKAI_DETERMINISTIC}
                                                            : 0U,  // the others give an engine no seed
                  .file = find_program(entrant)};
    entrant.ai.sanitizer = engine_sanitizer(entrant);
    refuse_limit_on_sanitizer(entrant);
    entrant.settings = resolve_settings(spec, entrant.ai);
}

std::string what_it_plays(const AiInfo& ai, const Position& game) {
    std::string list = fmt::format("it plays {}", fmt::join(ai.games, ", "));
    if (game.plugin_game() == nullptr || ai.has_flag(TAIKAI_ANY_GAME)) return list;
    if (!ai.games.empty())
        return list + (ai.games.size() == 1 ? " at its usual size" : " at their usual sizes") +
               (ai.is_bundled() ? "" : ". \"Writing an AI\" says how to let it play any game");
    return "it knows only the simple rules of abi/rules.h, in which the sides alternate and each of at most 64 moves "
           "is a cell or a column";
}

AiInfo find_in_plugin(const PlayerSpec& spec) {
    const std::string shown = spec.submission ? "its plugin" : shown_path(spec.plugin);
    const PluginFile file = open_plugin(spec, shown);
    if (!file.error.empty()) throw cannot_start(spec, file.error);
    if (file.ais.empty()) throw cannot_start(spec, shown + " holds no AI, only a game: give it as the `game`");
    if (spec.ai.empty() && file.ais.size() == 1) return file.ais.front();
    std::vector<std::string> names;
    for (const AiInfo& ai : file.ais) {
        if (ai.answers_to(spec.ai)) return ai;
        names.push_back(ai.name);
    }
    if (spec.ai.empty())
        throw cannot_start(
            spec, fmt::format("{0} holds several AIs, so choose one with the key `ai`, or as {0}:ai=NAME: {1}", shown,
                              fmt::join(names, ", ")));
    throw cannot_start(spec, fmt::format("{} has no AI '{}'{}", shown, spec.ai, suggestion(spec.ai, names)));
}

// Returns why a submission cannot play, if it cannot. It throws if the machine lacks the sandbox that is asked for.
std::optional<std::string> make_ready(const PlayerSpec& spec) {
    if (spec.sandbox) require_sandbox(spec.place);
    if (!spec.submission) return std::nullopt;
    const std::optional<intake::Setback> setback = intake::build_outcome(*spec.submission).setback;
    return setback ? std::optional(setback->reason) : std::nullopt;
}

Entrant resolve_plugin(Entrant entrant, const Catalog& catalog) {
    const PlayerSpec& spec = entrant.spec;
    const Position& game = entrant.game;
    entrant.ai = spec.plugin.empty() ? catalog.find(spec.ai, spec.place) : find_in_plugin(spec);
    if (!entrant.ai.plays(game)) {
        const std::string cause =
            fmt::format("{} cannot play {}; {}", entrant.ai.name, game.game(), what_it_plays(entrant.ai, game));
        // A handed-in file that plays the wrong game can be excluded like any other broken one.
        if (!spec.plugin.empty()) throw cannot_start(spec, cause);
        throw InputError(spec.place, cause);
    }
    refuse_limit_on_sanitizer(entrant);
    entrant.settings = resolve_settings(spec, entrant.ai);
    return entrant;
}

}  // namespace

void build_submissions(const std::vector<PlayerSpec>& players) {
    std::vector<const intake::Submission*> submissions;
    for (const PlayerSpec& spec : players) {
        if (spec.sandbox) require_sandbox(spec.place);
        if (spec.submission) submissions.push_back(spec.submission.get());
    }
    intake::build_all(submissions);
}

StartError cannot_start(const PlayerSpec& spec, const std::string& cause) {
    return {spec.place, fmt::format("player '{}' cannot start: {}", spec.name, cause)};
}

Entrant with_settings(Entrant entrant, const std::vector<ParamText>& params) {
    PlayerSpec& spec = entrant.spec;
    // Only a plugin's parameters are known in any letter case.
    const auto key = [&](const ParamText& param) { return entrant.is_engine() ? param.name : lower_case(param.name); };
    for (const ParamText& param : params) {
        std::erase_if(spec.params, [&](const ParamText& own) { return key(own) == key(param); });
        spec.params.push_back(param);
    }
    if (entrant.is_engine()) check_engine_params(spec);
    entrant.settings = resolve_settings(spec, entrant.ai);
    return entrant;
}

PluginFile open_plugin(const PlayerSpec& spec, const std::string& called) {
    if (const std::optional<std::string> cause = make_ready(spec)) return {.error = *cause};
    if (!fs::exists(spec.plugin))
        return {.error = fmt::format("there is no file {}; is it built?", shown_path(spec.plugin))};
    PluginFile file = inspect_plugin_of(spec);
    if (!file.error.empty()) file.error = fmt::format("cannot load {}: {}", called, file.error);
    return file;
}

Entrant resolve_player(const PlayerSpec& spec, const Position& game, const Catalog& catalog) {
    if (const std::optional<std::string> cause = make_ready(spec)) throw cannot_start(spec, *cause);
    Entrant entrant{.spec = spec, .game = game.start()};
    if (!spec.cwd.empty() && !fs::is_directory(spec.cwd))
        throw cannot_start(spec, "there is no folder " + shown_path(spec.cwd));
    if (entrant.is_engine()) {
        resolve_engine(entrant);
        return entrant;
    }
    try {
        return resolve_plugin(std::move(entrant), catalog);
    } catch (const StartError&) {
        throw;
    } catch (const InputError& error) {
        // A student who has renamed a parameter must not stop the class.
        if (spec.submission) throw cannot_start(spec, error.cause);
        throw;
    }
}

}  // namespace taikai

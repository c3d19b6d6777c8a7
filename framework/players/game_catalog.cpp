#include <algorithm>
#include <mutex>

#include <fmt/format.h>

#include <taikai/base/digest.hpp>
#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/input/text_file.hpp>
#include <taikai/players/game_catalog.hpp>
#include <taikai/players/library.hpp>
#include <taikai/players/player_process.hpp>
#include <taikai/players/plugin_server.hpp>

namespace taikai {
namespace {

std::filesystem::path bundled_games_folder() { return install_prefix() / "lib/taikai/games"; }

GameSurvey survey_in_another_process(const GameSource& source, const std::string& place) {
    constexpr auto patience = std::chrono::seconds(20);
    plugin_protocol::Reply reply;
    try {
        PlayerProcess server(Entrant{.shows_output = false});
        server.expect_failures_of_game();
        server.allow(patience);
        server.send(wire::encode(plugin_protocol::Order(source)));
        server.receive([&](std::string_view message) {
            reply = plugin_protocol::decode_reply(message);
            return true;
        });
    } catch (const PlayerFault& fault) {
        throw RefusedGame(source, GameFault(source.full_name(), fault.what()).what());
    } catch (const GameFault& fault) {
        throw RefusedGame(source, fault.what());
    }
    if (const auto* failed = std::get_if<plugin_protocol::Failed>(&reply))
        throw InputError(place, fmt::format("the game '{}' cannot be set up: {}", source.full_name(), failed->cause));
    return std::get<GameSurvey>(reply);
}

class OpenGames {
public:
    std::optional<Position> find(const GameSource& source) {
        const std::lock_guard lock(mutex_);
        return find_locked(source);
    }

    Position open(const GameSource& source, const std::string& place) {
        const std::lock_guard lock(mutex_);
        if (const std::optional<Position> known = find_locked(source)) return *known;
        // The loader would hand back the library that it already has.
        const auto is_older = [&](const LoadedGame* game) {
            return game->source.file == source.file && game->source.digest != source.digest;
        };
        if (std::ranges::any_of(games_, is_older))
            throw InputError(place, shown_path(source.file) + " has changed since it was loaded; start again");
        const GameSurvey survey = survey_in_another_process(source, place);
        games_.push_back(&load_game(source, survey));
        return Position(*games_.back());
    }

private:
    std::optional<Position> find_locked(const GameSource& source) const {
        for (const LoadedGame* game : games_)
            if (game->source.digest == source.digest && game->name == source.full_name()) return Position(*game);
        return std::nullopt;
    }

    std::mutex mutex_;
    std::vector<const LoadedGame*> games_;
};

OpenGames& open_games() {
    static OpenGames games;
    return games;
}

bool lies_inside(const std::filesystem::path& file, const std::filesystem::path& folder) {
    const std::filesystem::path relative = file.lexically_relative(std::filesystem::weakly_canonical(folder));
    return !relative.empty() && *relative.begin() != "..";
}

// It is looked at before it is loaded, and a link could lead anywhere.
bool may_load_stored_file(const GameSource& stored, const std::filesystem::path& results, StoredRules accepted) {
    std::error_code missing;
    if (stored.is_bundled || !std::filesystem::is_regular_file(stored.file, missing)) return false;
    if (std::filesystem::canonical(stored.file) != stored.file || lies_inside(stored.file, results)) return false;
    return accepted == StoredRules::even_if_changed || digest_file(stored.file) == stored.digest;
}

std::vector<GameInfo> possible_sources(const GameSource& stored, const std::filesystem::path& results,
                                       const std::vector<std::filesystem::path>& folders, StoredRules accepted) {
    std::vector<std::filesystem::path> files;
    if (stored.is_bundled) files = plugin_files({bundled_games_folder()});
    else files = plugin_files(plugin_folders(folders));
    if (may_load_stored_file(stored, results, accepted)) files.push_back(stored.file);
    std::vector<GameInfo> games;
    for (const PluginFile& file : inspect_plugins(files))
        std::ranges::copy_if(file.games, std::back_inserter(games),
                             [&](auto& game) { return game.name == stored.name; });
    std::ranges::stable_partition(games, [&](const GameInfo& game) { return digest_file(game.file) == stored.digest; });
    return games;
}

}  // namespace

RefusedGame::RefusedGame(const GameSource& game, const std::string& failure)
    : GameFault(fmt::format("{}\n  `taikai check {}` tests it in full", failure, shell_word(shown_path(game.file)))),
      source(game),
      cause(failure) {}

bool GameInfo::is_bundled() const {
    std::error_code missing;
    return std::filesystem::equivalent(file, bundled_games_folder() / file.filename(), missing);
}

bool GameInfo::answers_to(std::string_view wanted) const {
    const auto same = [lower = lower_case(wanted)](const std::string& own) { return lower_case(own) == lower; };
    const std::optional<Position> built_in = find_game(wanted);
    if (built_in) return is_bundled() && built_in->game() == name;
    return same(name) || std::ranges::any_of(aliases, same);
}

GameCatalog::GameCatalog(const std::vector<std::filesystem::path>& folders) {
    std::vector<std::filesystem::path> all = plugin_folders(folders);
    all.push_back(bundled_games_folder());
    for (const PluginFile& file : inspect_plugins(plugin_files(all))) {
        if (!file.error.empty())
            warnings_.push_back(fmt::format("{}: cannot load it: {}", shown_path(file.path), file.error));
        games_.insert(games_.end(), file.games.begin(), file.games.end());
    }
    const std::vector<GameInfo> found = games_;
    std::erase_if(games_, [&](const GameInfo& game) {
        const auto hides_it = [&](const GameInfo& own) { return !own.is_bundled() && own.answers_to(game.name); };
        return game.is_bundled() && std::ranges::any_of(found, hides_it);
    });
}

bool GameCatalog::has(std::string_view name) const {
    return std::ranges::any_of(games_, [&](const GameInfo& game) { return game.answers_to(name); });
}

const GameInfo& GameCatalog::find(std::string_view name, const std::string& place) const {
    std::vector<const GameInfo*> matches;
    std::vector<std::string> names;
    for (const Position& game : all_games()) names.emplace_back(game.game());
    for (const GameInfo& game : games_) {
        if (game.answers_to(name)) matches.push_back(&game);
        if (!find_game(game.name)) names.push_back(game.name);
    }
    if (matches.size() > 1) std::erase_if(matches, [](const GameInfo* game) { return game->is_bundled(); });
    if (matches.size() == 1) return *matches.front();
    if (matches.size() > 1) {
        throw InputError(
            place, fmt::format("the name '{}' is claimed by {} and by {}; give the path of the one you mean", name,
                               shown_path(matches[0]->file), shown_path(matches[1]->file)));
    }
    std::string cause = unknown_name("game", name, names);
    if (std::error_code ignored; std::filesystem::is_directory(name, ignored)) {
        cause += fmt::format("\n  For the game in that folder, give the path of its .so file, or add --plugin-path {}",
                             shell_word(std::string(name) + "/build"));
    }
    for (const std::string& warning : warnings_) cause += "\n  It may be in " + warning;
    throw InputError(place, cause);
}

GameInfo find_game_in_file(const std::filesystem::path& file, const std::string& name, const std::string& place) {
    const std::string shown = shown_path(file);
    if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored))
        throw InputError(place, fmt::format("there is no file {}; is it built?", shown));
    const PluginFile found = inspect_plugins({std::filesystem::canonical(file)}).front();
    if (!found.error.empty()) throw InputError(place, fmt::format("cannot load {}: {}", shown, found.error));
    if (found.games.empty()) throw InputError(place, shown + " holds no game, only AIs");
    if (name.empty() && found.games.size() == 1) return found.games.front();
    std::vector<std::string> names;
    for (const GameInfo& game : found.games) {
        if (game.answers_to(name)) return game;
        names.push_back(game.name);
    }
    if (!name.empty())
        throw InputError(place, fmt::format("{} has no game '{}'{}", shown, name, suggestion(name, names)));
    throw InputError(place, fmt::format("{0} holds several games, so choose one as {0}:game=NAME: {1}", shown,
                                        fmt::join(names, ", ")));
}

GameSource source_of(const GameInfo& game, const std::vector<ParamText>& params, const std::string& place) {
    if (find_game(game.name) && !game.is_bundled()) {
        throw InputError(place, fmt::format("{0} calls its game '{1}', which AIs would take for the built-in one; "
                                            "give it another name, such as my-{1}",
                                            shown_path(game.file), game.name));
    }
    const AiInfo declared{.name = game.name, .params = game.params, .file = game.file};
    GameSource source{.file = game.file,
                      .digest = digest_file(game.file),
                      .is_bundled = game.is_bundled(),
                      .name = game.name,
                      .settings = resolve_settings({.params = params}, declared)};
    const std::vector<Setting> defaults = resolve_settings({}, declared);
    for (std::size_t i = 0; i < defaults.size(); ++i)
        source.settings[i].given = source.settings[i].text != defaults[i].text;
    return source;
}

Position open_game(const GameSource& source, const std::string& place) {
    if (const std::optional<Position> built_in = find_game(source.full_name())) return *built_in;
    return open_games().open(source, place);
}

std::vector<OfferedGame> open_all(const std::vector<GameInfo>& games, std::vector<std::string>& warnings) {
    std::vector<OfferedGame> opened;
    for (const GameInfo& game : games) {
        try {
            opened.push_back({game, open_game(source_of(game, {}, ""), "")});
        } catch (const std::runtime_error& error) {
            warnings.push_back(fmt::format("{}: {}", shown_path(game.file), error.what()));
        }
    }
    const std::vector<Position> built_in = all_games();
    std::ranges::stable_sort(opened, {},
                             [&](const OfferedGame& game) { return std::ranges::find(built_in, game.start); });
    return opened;
}

std::optional<Position> reopen_game(const GameSource& stored, const std::filesystem::path& results,
                                    const std::vector<std::filesystem::path>& folders, StoredRules accepted) {
    if (std::optional<Position> open = open_games().find(stored)) return open;
    std::vector<ParamText> params;
    params.reserve(stored.settings.size());
    for (const Setting& setting : stored.settings) params.push_back({setting.name, setting.text.value_or("")});
    for (const GameInfo& game : possible_sources(stored, results, folders, accepted)) {
        try {
            const GameSource source = source_of(game, params, "");
            // A bundled game keeps its rules and names, however it is built.
            const bool is_unchanged = stored.is_bundled || source.digest == stored.digest;
            if (is_unchanged || accepted == StoredRules::even_if_changed) return open_games().open(source, "");
        } catch (const std::runtime_error&) {
            continue;  // the standings need no game
        }
    }
    return std::nullopt;
}

}  // namespace taikai

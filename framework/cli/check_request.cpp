#include "check_request.hpp"

#include <algorithm>

#include <taikai/base/text.hpp>
#include <taikai/games/notation.hpp>

namespace taikai::cli {
namespace {

bool looks_like_config(const std::filesystem::path& path) {
    const std::string extension = lower_case(path.extension().string());
    std::error_code ignored;
    return extension == ".yaml" || extension == ".yml" || extension == ".json" ||
           std::filesystem::exists(path / "tournament.yaml", ignored);
}

PlayerSpec lone_player(const std::string& text) {
    PlayerSpec player = parse_ai_text(text, std::filesystem::current_path(), "");
    const std::filesystem::path file = player.command.empty() ? player.plugin.string() : player.command.back();
    if (!file.empty() && !std::filesystem::is_regular_file(file)) throw InputError(text, "there is no such file");
    if (!player.plugin.empty()) player.name.clear();
    return player;
}

// With parameters, only those settings are tested.
void add_game(CheckRequest& request, const GameInfo& game, const std::vector<ParamText>& params) {
    if (params.empty()) std::ranges::move(check::with_variants(game), std::back_inserter(request.games));
    else request.games.emplace_back(source_of(game, params, ""));
}

void add_plugin(CheckRequest& request, PlayerSpec named) {
    const PluginFile file = open_plugin(named, "it");
    const auto choice = std::ranges::find(named.params, "game", &ParamText::name);
    const bool names_game = !file.games.empty() && (choice != named.params.end() || file.ais.empty());
    if (named.sandbox && names_game)
        throw InputError("--sandbox", "a game runs inside Taikai itself, so it cannot be checked in a sandbox");
    if (choice != named.params.end() && !file.games.empty()) {
        const GameInfo game = find_game_in_file(named.plugin, choice->value, "");
        named.params.erase(choice);
        add_game(request, game, named.params);
    } else if (file.ais.empty() && !file.games.empty() && !named.params.empty()) {
        add_game(request, find_game_in_file(named.plugin, "", ""), named.params);
    } else {
        for (const GameInfo& game : file.games)
            if (named.ai.empty() && !request.chosen_game && !named.sandbox) add_game(request, game, {});
        if (!file.ais.empty() || file.games.empty()) request.players.push_back(named);
    }
}

// A name is an AI's unless only a game has it.
void add_named(CheckRequest& request, const PlayerSpec& named) {
    const auto is_named = [&](const AiInfo& ai) { return ai.answers_to(named.ai); };
    if (std::ranges::none_of(Catalog(request.plugin_paths).ais(), is_named)) {
        const GameCatalog games(request.plugin_paths);
        if (games.has(named.ai)) return add_game(request, games.find(named.ai, ""), named.params);
    }
    request.players.push_back(named);
}

CheckRequest read_operand_and_game(const Arguments& arguments) {
    const std::string& path = arguments.required_operand("the path of a plugin, a script or a config");
    CheckRequest request{.plugin_paths = read_plugin_paths(arguments)};
    const bool from_config = looks_like_config(path);
    const bool is_sandboxed = arguments.has("sandbox");
    distrusts_plugin_path = is_sandboxed;
    if (from_config) {
        const Config config = load_players_config(path, arguments.all("plugin-path"), is_sandboxed);
        warn_of_all(config.warnings);
        request = {.players = config.players, .chosen_game = config.game, .plugin_paths = config.plugin_paths};
    }
    if (arguments.has("game")) request.chosen_game = read_game(arguments, request.plugin_paths);
    if (request.chosen_game && is_users_game(*request.chosen_game))
        request.games.emplace_back(loaded_game(*request.chosen_game)->source);
    if (from_config) return request;

    PlayerSpec named = lone_player(path);
    named.sandbox = is_sandboxed;
    if (!named.command.empty()) request.players.push_back(named);
    else if (named.plugin.empty()) add_named(request, named);
    else add_plugin(request, named);
    if (request.games.empty() && request.players.empty())
        throw InputError("--game", "this is not a game of " + path + ", which has no AI to play it");
    return request;
}

}  // namespace

CheckRequest read_check_request(const Arguments& arguments) {
    try {
        return read_operand_and_game(arguments);
    } catch (const RefusedGame& refusal) {
        return {.games = {check::GameCandidate(refusal.source)}};
    }
}

std::vector<Position> games_to_play(const CheckRequest& request, const PlayerSpec& player, const Catalog& catalog) {
    if (request.chosen_game) return {*request.chosen_game};
    std::vector<Position> games = all_games();
    const auto add = [&](const GameSource& source) {
        const Position game = open_game(source, "");
        if (std::ranges::count(games, game.game(), &Position::game) == 0) games.push_back(game);
    };
    for (const check::GameCandidate& own : request.games)
        if (!own.is_variant) add(own.source);
    if (!player.command.empty()) return games;

    const std::vector<AiInfo> ais =
        player.plugin.empty() ? std::vector{catalog.find(player.ai, player.place)} : open_plugin(player, "it").ais;
    std::vector<std::string> names;
    for (const AiInfo& ai : ais) std::ranges::copy(ai.games, std::back_inserter(names));
    std::erase_if(names, [&](const std::string& name) { return find_game(name).has_value(); });
    if (names.empty()) return games;
    const GameCatalog known(request.plugin_paths);
    for (const std::string& name : names)
        if (known.has(name)) add(source_of(known.find(name, ""), {}, ""));
    return games;
}

}  // namespace taikai::cli

#include <iostream>

#include <taikai/base/text.hpp>
#include <taikai/print/commands.hpp>

#include "options.hpp"

namespace taikai::cli {
namespace {

std::vector<OfferedGame> open_or_warn(const std::vector<GameInfo>& games) {
    std::vector<std::string> warnings;
    std::vector<OfferedGame> opened = open_all(games, warnings);
    warn_of_all(warnings);
    return opened;
}

void list_file(const std::string& name, Listing& listing) {
    const PluginFile file = inspect_plugins({std::filesystem::weakly_canonical(name)}).front();
    if (!file.error.empty()) throw InputError(name, "cannot load it: " + file.error);
    listing.ais = file.ais;
    listing.games = open_or_warn(file.games);
    for (const OfferedGame& game : listing.games) {
        if (std::ranges::count(listing.known_games, game.start, &OfferedGame::start) == 0)
            listing.known_games.push_back(game);
    }
}

// A game and an AI may share a name.
void list_named(const std::string& text, const Arguments& arguments, const GameCatalog& games, const Catalog& ais,
                Listing& listing) {
    if (text.ends_with(".py")) throw InputError(text, "a script declares no parameters; `taikai check` tests it");
    const std::string name = text.substr(0, text.find(':'));
    if (games.has(name))
        listing.games = {{games.find(name, ""), parse_game(text, "", {}, read_plugin_paths(arguments))}};
    const bool is_ai = std::ranges::any_of(ais.ais(), [&](const AiInfo& ai) { return ai.answers_to(text); });
    if (!is_ai && !listing.games.empty()) return;
    std::vector<std::string> game_names;
    for (const GameInfo& game : games.games()) game_names.push_back(game.name);
    if (const std::string hint = suggestion(name, game_names); !is_ai && hint.ends_with('?'))
        throw InputError("", "unknown game or AI '" + name + "'" + hint);
    listing.ais = {ais.find(text, "")};
}

int list_command(const Arguments& arguments) {
    const OutputFormat format = read_format(arguments);
    const Catalog catalog = read_catalog(arguments);
    const GameCatalog games(read_plugin_paths(arguments));
    Listing listing{.known_games = open_or_warn(games.games())};
    if (const std::optional<std::string>& name = arguments.operand()) {
        if (name->ends_with(".so")) list_file(*name, listing);
        else list_named(*name, arguments, games, catalog, listing);
        print_details(std::cout, listing, format);
        return 0;
    }
    listing.games = listing.known_games;
    listing.ais = catalog.ais();
    if (arguments.has("game"))
        std::erase_if(listing.ais, [game = read_game(arguments)](const AiInfo& ai) { return !ai.plays(game); });
    print_catalog(std::cout, listing, format);
    return 0;
}

const CommandEntry list_entry({
    .name = "list",
    .group = Group::tournaments,
    .operand = "[GAME or AI]",
    .summary = "Show the games, the AIs and their parameters",
    .options = {{"game", "G", "only the AIs that play this game"}, option::plugin_path, option::format},
    .examples = {"taikai list", "taikai list alphabeta", "taikai list hex", "taikai list mine/build/libmine.so"},
    .run = list_command,
});

}  // namespace
}  // namespace taikai::cli

#include <iostream>

#include <taikai/print/commands.hpp>

#include "options.hpp"

namespace taikai::cli {
namespace {

std::vector<AiInfo> ais_named(const std::string& name, const Catalog& catalog) {
    if (name.ends_with(".py")) throw InputError(name, "a script declares no parameters; `taikai check` tests it");
    if (!name.ends_with(".so")) return {catalog.find(name, "")};
    const PluginFile file = inspect_plugins({std::filesystem::absolute(name)}).front();
    if (!file.error.empty()) throw InputError(name, "cannot load it: " + file.error);
    return file.ais;
}

int list_command(const Arguments& arguments) {
    const OutputFormat format = read_format(arguments);
    const Catalog catalog = read_catalog(arguments);
    if (arguments.operand()) {
        print_ai_details(std::cout, ais_named(*arguments.operand(), catalog), format);
        return 0;
    }
    std::vector<AiInfo> ais = catalog.ais();
    if (arguments.has("game"))
        std::erase_if(ais, [game = read_game(arguments)](const AiInfo& ai) { return !ai.plays(game); });
    print_catalog(std::cout, ais, format);
    return 0;
}

const CommandEntry list_entry({
    .name = "list",
    .group = Group::tournaments,
    .operand = "[AI]",
    .summary = "Show the games, the AIs and their parameters",
    .options = {{"game", "G", "only the AIs that play this game"}, option::plugin_path, option::format},
    .examples = {"taikai list", "taikai list alphabeta", "taikai list mine/build/libmine.so"},
    .run = list_command,
});

}  // namespace
}  // namespace taikai::cli

// For the Python package, which loads a game's library but leaves it to the program to find and try it.
#include <iostream>

#include <taikai/rules/game_source_json.hpp>
#include <taikai/rules/loaded_game.hpp>

#include "options.hpp"

namespace taikai::cli {
namespace {

int locate_game_command(const Arguments& arguments) {
    const Position game = read_game(arguments);
    const LoadedGame* loaded = loaded_game(game);
    const nlohmann::json plugin = loaded != nullptr ? game_source_json(loaded->source) : nlohmann::json();
    std::cout << json_text(nlohmann::json{{"game", game.game()}, {"plugin", plugin}}) << '\n';
    return 0;
}

const CommandEntry locate_game_entry({
    .name = "locate-game",
    .group = Group::hidden,
    .summary = "Print a game's name and library, as a jsonl hello gives them",
    .options = {option::game(), option::plugin_path},
    .run = locate_game_command,
});

}  // namespace
}  // namespace taikai::cli

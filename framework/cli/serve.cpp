#include <algorithm>
#include <iostream>

#include <taikai/lab/server.hpp>

#include "options.hpp"

namespace taikai::cli {
namespace {

int serve_lab(const Arguments& arguments) {
    const Config config = arguments.has("config") ? load_config(arguments.required("config")) : Config();
    lab::Options options{.results = arguments.operand().value_or(""), .players = config.players};
    if (arguments.has("port")) options.port = static_cast<int>(read_integer(arguments, "port", 0, 0, 65535));
    if (const auto time = read_positive_time(arguments, "search-time")) options.search_time = *time;
    if (arguments.has("game") || arguments.has("config")) options.game = read_game(arguments);
    options.plugin_paths = read_players_config(arguments).plugin_paths;
    for (const std::string& text : arguments.all("ai"))
        if (std::ranges::find(options.players, text, &PlayerSpec::name) == options.players.end())
            options.players.push_back(parse_ai_text(text, std::filesystem::current_path(), "--ai"));

    lab::serve(options, read_catalog(arguments, config.plugin_paths), [](const std::string& url) {
        std::cout << "The lab is at " << url << "\nPress Ctrl-C to stop it.\n" << std::flush;
    });
    return 0;
}

const CommandEntry serve_entry({
    .name = "serve",
    .group = Group::analysis,
    .operand = "[DIR]",
    .summary = "Play, replay and watch searches in the browser",
    .options = {{"port", "N", "on 127.0.0.1; 0 takes any free one (default: 8642 if it is free)"},
                {"game", "G", "the game to open with, by name or path; the players of --ai are for it"},
                option::ai(true),
                {"config", "FILE", "also offer the players of this config"},
                option::plugin_path,
                {"search-time", "TIME", "how long an AI may think about one request (default: 10s)"}},
    .examples = {"taikai serve", "taikai serve reports/tictactoe", "taikai serve --plugin-path my-ai/build",
                 "taikai serve --game hex:size=7"},
    .run = serve_lab,
});

}  // namespace
}  // namespace taikai::cli

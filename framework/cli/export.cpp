#include <algorithm>
#include <iostream>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/report/export.hpp>

#include "options.hpp"

namespace taikai::cli {
namespace {

GameFilter read_game_filter(const Arguments& arguments, const RunInfo& info) {
    const std::vector<std::string> names = info.names();
    GameFilter filter;
    for (const std::string& name : arguments.all("player")) {
        const auto found = std::ranges::find(names, name);
        if (found == names.end())
            throw InputError("--player", fmt::format("no player is called '{}'{}", name, suggestion(name, names)));
        filter.players.push_back(static_cast<std::size_t>(found - names.begin()));
    }
    if (filter.players.size() > 2) throw InputError("--player", "a game has only two players");
    if (arguments.has("result"))
        filter.result = static_cast<ResultFilter>(read_choice(arguments, "result", result_filter_names));
    if (filter.players.empty() && (filter.result == ResultFilter::win || filter.result == ResultFilter::loss))
        throw InputError("--result", "win and loss need --player, to say whose");
    return filter;
}

int export_command(const Arguments& arguments) {
    const auto format =
        static_cast<ExportFormat>(read_choice(arguments, "format", {"jsonl", "csv", "ggf", "pgn", "sgf"}));
    Results results(arguments.required_operand("a results folder"));
    const GameFilter filter = read_game_filter(arguments, results.info());
    const bool by_position = arguments.has("positions");
    const bool is_game_file = format != ExportFormat::jsonl && format != ExportFormat::csv;
    if (by_position && is_game_file) throw InputError("--positions", "that format holds whole games; use jsonl or csv");
    if (by_position || is_game_file) results.insist_on_rules(read_plugin_paths(arguments));
    if (results.have_rules_changed()) warn("the game's plugin has changed since these games were played");
    const auto write = by_position ? export_positions : is_game_file ? export_game_files : export_games;
    const std::uint64_t exported = write(results, filter, format, std::cout);
    if (!std::cout.flush()) throw std::runtime_error("cannot write to standard output, so the export is incomplete");
    if (exported == 0) warn("no kept game matches; `keep_games` in the config says which games are kept");
    return 0;
}

const CommandEntry export_entry({
    .name = "export",
    .group = Group::tournaments,
    .operand = "DIR",
    .summary = "Print every kept game, or every position in them",
    .options = {{"format", "F", "jsonl (default), csv, or for other programs ggf, pgn or sgf"},
                {"player", "NAME", "only this player's games; give two for one pair's", true},
                {"result", "R", "only first, second, draw or forfeit; or the first --player's win or loss"},
                {"positions", "",
                 "a line for each position in which a player chose, with its move, record and outcome"},
                option::plugin_path},
    .examples = {"taikai export reports/othello --format csv", "taikai export reports/cup --player mine --result loss"},
    .run = export_command,
});

}  // namespace
}  // namespace taikai::cli

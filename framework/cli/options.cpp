#include "options.hpp"

#include <algorithm>
#include <iostream>

#include <fmt/format.h>
#include <unistd.h>

#include <taikai/base/text.hpp>
#include <taikai/config/node.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/input/position_file.hpp>
#include <taikai/input/scalars.hpp>
#include <taikai/input/typed.hpp>
#include <taikai/players/remote_player.hpp>

namespace taikai::cli {

Option option::game() {
    return {"game", "G", "name, name:key=value,..., or the path of a plugin; `taikai list` shows the games"};
}
Option option::ai(bool repeats) {
    return {"ai", "A",
            fmt::format("name, name:key=value,..., or the path of a plugin or script{}", repeats ? "; repeat it" : ""),
            repeats};
}

std::vector<Option> playing_options() {
    return {option::game(),
            {"seed", "S", "default 1"},
            option::threads,
            {"name", "NAME", "names the tournament and its folder"},
            {"openings", "O", "auto (default), none, a number of random plies, or a file"},
            {"plies", "P", "cut each game of that file after so many"},
            {"keep-games", "K", "all (default), none, or the first K of each pair"},
            {"record", "R", "none (default), or moves for each move's value, depth, nodes, time and scores"},
            {"move-time", "TIME", "for each move, such as 100ms"},
            {"clock", "TIME", "for each player's whole game"},
            {"increment", "TIME", "added to the clock after each move"},
            {"nodes", "N", "for each move"},
            {"timeout", "TIME", "a move that takes this long is a hang (default 60s)"},
            {"timer", "T", "what a clock counts: wall (default), or cpu for all of a player's threads and children"},
            {"build-timeout", "TIME", "for building a submission (default 2min)"},
            option::sandbox};
}

std::map<std::string, std::string> given_values(const Arguments& arguments, const std::vector<Option>& options) {
    std::map<std::string, std::string> values;
    for (const Option& option : options)
        if (arguments.has(option.name))
            values[option.name] = option.value.empty() ? "true" : arguments.required(option.name);
    return values;
}

bool wants_brief_results(const Arguments& arguments) {
    if (arguments.has("brief") && arguments.has("details")) throw InputError("--brief", "--details says the opposite");
    if (arguments.has("brief")) return true;
    return !arguments.has("details") && read_format(arguments) == OutputFormat::table && isatty(STDOUT_FILENO) == 1;
}

std::vector<std::filesystem::path> read_plugin_paths(const Arguments& arguments) {
    const std::vector<std::string> folders = arguments.all("plugin-path");
    return {folders.begin(), folders.end()};
}

Config read_players_config(const Arguments& arguments) {
    if (arguments.has("config")) return load_players_config(arguments.required("config"), arguments.all("plugin-path"));
    return {.plugin_paths = read_plugin_paths(arguments)};
}

Position read_game(const Arguments& arguments, std::vector<std::filesystem::path> more_plugin_paths) {
    const Config config = read_players_config(arguments);
    if (!arguments.has("game") && arguments.has("config")) return config.game;
    more_plugin_paths.insert(more_plugin_paths.end(), config.plugin_paths.begin(), config.plugin_paths.end());
    return parse_game(arguments.required("game"), "--game", {}, more_plugin_paths);
}

std::size_t read_choice(const Arguments& arguments, const std::string& option, const std::vector<std::string>& names,
                        std::size_t fallback) {
    const std::optional<OptionText> text = arguments.with_place(option);
    if (!text) return fallback;
    return yaml::Node{yaml::Node::Kind::scalar, text->place, text->value}.choice(option, names);
}

std::size_t read_format(const Arguments& arguments, const std::vector<std::string>& more, std::size_t fallback) {
    std::vector<std::string> names{"table", "json", "csv", "markdown"};
    names.insert(names.end(), more.begin(), more.end());
    return read_choice(arguments, "format", names, fallback);
}

OutputFormat read_format(const Arguments& arguments) {
    return static_cast<OutputFormat>(read_format(arguments, {}, 0));
}

std::optional<OutputFormat> read_format_or_page(const Arguments& arguments) {
    const std::size_t chosen = read_format(arguments, {"html"}, 0);
    if (chosen > static_cast<std::size_t>(OutputFormat::markdown)) return std::nullopt;
    return static_cast<OutputFormat>(chosen);
}

std::optional<Limits::Time> read_positive_time(const Arguments& arguments, const std::string& option) {
    const std::optional<OptionText> text = arguments.with_place(option);
    if (!text) return std::nullopt;
    const Limits::Time time = parse_duration(text->value, text->place);
    if (time <= Limits::Time::zero()) throw InputError(text->place, "it must be above 0");
    return time;
}

Line read_line(const Arguments& arguments, const Position& game) {
    const std::optional<OptionText> board = arguments.with_place("board");
    const std::optional<OptionText> moves = arguments.with_place("moves");
    std::string place = board ? board->place : "";
    try {
        const Position start = board ? parse_typed_board(game, board->value) : game.start();
        if (!moves) return Line(start);
        place = moves->place;
        return parse_pasted_moves(start, moves->value);
    } catch (const NotationError& error) {
        throw InputError(place, error.what());
    }
}

std::int64_t read_integer(const Arguments& arguments, const std::string& option, std::int64_t fallback,
                          std::int64_t min, std::int64_t max) {
    const std::optional<OptionText> text = arguments.with_place(option);
    return text ? parse_integer(text->value, text->place, min, max) : fallback;
}

Catalog read_catalog(const Arguments& arguments, const std::vector<std::filesystem::path>& more) {
    std::vector<std::filesystem::path> folders = more;
    for (const std::string& folder : arguments.all("plugin-path")) folders.emplace_back(folder);
    Catalog catalog(folders);
    warn_of_all(catalog.warnings());
    return catalog;
}

std::vector<Entrant> read_entrants(const Arguments& arguments, const Position& game) {
    arguments.required("ai");
    const Config config = read_players_config(arguments);
    std::vector<PlayerSpec> players;
    for (const std::string& text : arguments.all("ai")) {
        const PlayerSpec* named = find_player(config.players, text);
        players.push_back(named != nullptr ? *named : parse_ai_text(text, std::filesystem::current_path(), "--ai"));
    }
    number_repeated_names(players);
    return enter_players(players, game, read_catalog(arguments, config.plugin_paths));
}

std::vector<Entrant> enter_players(const std::vector<PlayerSpec>& players, const Position& game,
                                   const Catalog& catalog) {
    std::vector<Entrant> entrants;
    entrants.reserve(players.size());
    build_submissions(players);
    for (const PlayerSpec& player : players) entrants.push_back(resolve_player(player, game, catalog));
    for (const std::optional<StartError>& error : check_start(entrants))
        if (error) throw StartError(*error);
    return entrants;
}

void warn(const std::string& text) { std::cerr << "warning: " << printable_lines(text) << '\n'; }

void warn_of_all(const std::vector<std::string>& texts) { std::ranges::for_each(texts, warn); }

}  // namespace taikai::cli

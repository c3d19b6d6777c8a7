#include "options.hpp"

#include <algorithm>
#include <iostream>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/input/scalars.hpp>
#include <taikai/players/remote_player.hpp>

namespace taikai::cli {

Option option::game() {
    std::vector<std::string_view> names;
    for (const Position& known : all_games()) names.push_back(known.game());
    return {"game", "G", fmt::format("{} or {}", fmt::join(names.begin(), names.end() - 1, ", "), names.back())};
}
Option option::ai(bool repeats) {
    return {"ai", "A",
            fmt::format("name, name:key=value,..., or the path of a plugin or script{}", repeats ? "; repeat it" : ""),
            repeats};
}
Option option::config() { return {"config", "FILE", "let --ai name a player of this config"}; }
Option option::plugin_path() { return {"plugin-path", "DIR", "also look for plugins here", true}; }
Option option::format() { return {"format", "F", "table (default), json, csv or markdown"}; }
Option option::moves() { return {"moves", "M", "the position after these moves"}; }
Option option::board() { return {"board", "\"TEXT SIDE\"", "the position with this board and side to move"}; }
Option option::threads() { return {"threads", "N", "default: one for each core"}; }

Position read_game(const Arguments& arguments) {
    if (!arguments.has("game") && arguments.has("config"))
        return load_players_config(arguments.required("config")).game;
    return parse_game(arguments.required("game"), "--game");
}

std::size_t read_choice(const Arguments& arguments, const std::string& option, const std::vector<std::string>& names) {
    const std::string name = lower_case(arguments.find(option).value_or(names.front()));
    const auto found = std::ranges::find(names, name);
    if (found == names.end())
        throw InputError("--" + option, fmt::format("unknown {} '{}'{}", option, name, suggestion(name, names)));
    return static_cast<std::size_t>(found - names.begin());
}

OutputFormat read_format(const Arguments& arguments) {
    return static_cast<OutputFormat>(read_choice(arguments, "format", {"table", "json", "csv", "markdown"}));
}

std::optional<OptionText> find_option(const Arguments& arguments, const std::string& option) {
    if (!arguments.has(option)) return std::nullopt;
    return OptionText{arguments.required(option), "--" + option};
}

Line parse_line(const Position& game, const std::optional<OptionText>& board, const std::optional<OptionText>& moves) {
    std::string place = board ? board->place : "";
    try {
        const Position start = board ? parse_board(game, board->value) : game.start();
        if (!moves) return Line(start);
        place = moves->place;
        return parse_moves(start, moves->value);
    } catch (const NotationError& error) {
        throw InputError(place, error.what());
    }
}

Line read_line(const Arguments& arguments, const Position& game) {
    return parse_line(game, find_option(arguments, "board"), find_option(arguments, "moves"));
}

std::int64_t read_integer(const Arguments& arguments, const std::string& option, std::int64_t fallback,
                          std::int64_t min, std::int64_t max) {
    return arguments.has(option) ? parse_integer(arguments.required(option), "--" + option, min, max) : fallback;
}

Catalog read_catalog(const Arguments& arguments, const std::vector<std::filesystem::path>& more) {
    std::vector<std::filesystem::path> folders = more;
    for (const std::string& folder : arguments.all("plugin-path")) folders.emplace_back(folder);
    Catalog catalog(folders);
    for (const std::string& warning : catalog.warnings()) warn(warning);
    return catalog;
}

std::vector<Entrant> read_entrants(const Arguments& arguments, const Position& game) {
    arguments.required("ai");
    const Config config = arguments.has("config") ? load_players_config(arguments.required("config")) : Config();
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
    for (const PlayerSpec& player : players) entrants.push_back(resolve_player(player, game, catalog));
    for (const std::optional<StartError>& error : check_start(entrants))
        if (error) throw StartError(*error);
    return entrants;
}

void warn(const std::string& text) { std::cerr << "warning: " << printable_lines(text) << '\n'; }

}  // namespace taikai::cli

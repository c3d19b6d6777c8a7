// Options that several commands share. The readers throw InputError, naming the flag.
#pragma once

#include <taikai/config/config.hpp>
#include <taikai/output/table.hpp>
#include <taikai/players/entrant.hpp>

#include "command.hpp"

namespace taikai::cli {

namespace option {
Option game();
Option ai(bool repeats);
inline const Option config{"config", "FILE", "let --ai name a player of this config"};
inline const Option plugin_path{"plugin-path", "DIR", "also look for plugins here", true};
inline const Option format{"format", "F", "table (default), json, csv or markdown"};
inline const Option format_or_page{"format", "F", "table (default), json, csv, markdown or html"};
inline const Option details{"details", "", "print every table, as through a pipe"};
inline const Option moves{"moves", "M", "the position after these moves"};
inline const Option board{"board", "\"TEXT SIDE\"", "the position with this board and side to move"};
inline const Option threads{"threads", "N", "default: one for each core"};
inline const Option sandbox{"sandbox", "", "keep every player in a sandbox"};
}  // namespace option

// What `run` and `tune` share. Each replaces the config's key of that meaning.
std::vector<Option> playing_options();
// Of those options that were given, by name.
std::map<std::string, std::string> given_values(const Arguments& arguments, const std::vector<Option>& options);

std::vector<std::filesystem::path> read_plugin_paths(const Arguments& arguments);
// That of --config, or an empty one. Its plugin paths include those of --plugin-path.
Config read_players_config(const Arguments& arguments);
// From --game, or else from --config.
Position read_game(const Arguments& arguments, std::vector<std::filesystem::path> more_plugin_paths = {});
// Which of `names` the option gives, in any letter case.
std::size_t read_choice(const Arguments& arguments, const std::string& option, const std::vector<std::string>& names,
                        std::size_t fallback = 0);
OutputFormat read_format(const Arguments& arguments);
// The same with `more` formats, which are numbered on from the last OutputFormat.
std::size_t read_format(const Arguments& arguments, const std::vector<std::string>& more, std::size_t fallback);
// Nothing for html.
std::optional<OutputFormat> read_format_or_page(const Arguments& arguments);
// A person at a terminal gets the answer on one screen, unless --details or --format asks for more.
bool wants_brief_results(const Arguments& arguments);
std::optional<Limits::Time> read_positive_time(const Arguments& arguments, const std::string& option);
// From --moves or --board (or both: moves played from that board), or else the start.
Line read_line(const Arguments& arguments, const Position& game);
std::int64_t read_integer(const Arguments& arguments, const std::string& option, std::int64_t fallback,
                          std::int64_t min, std::int64_t max);

// From --plugin-path and `more`. It prints a warning for each broken file.
Catalog read_catalog(const Arguments& arguments, const std::vector<std::filesystem::path>& more = {});
// Each --ai, which with --config may name a player of that file. They are resolved and have been started once.
std::vector<Entrant> read_entrants(const Arguments& arguments, const Position& game);
// The same for players that come from a config.
std::vector<Entrant> enter_players(const std::vector<PlayerSpec>& players, const Position& game,
                                   const Catalog& catalog);

// Prints "warning: ..." on standard error.
void warn(const std::string& text);
void warn_of_all(const std::vector<std::string>& texts);

}  // namespace taikai::cli

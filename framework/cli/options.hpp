// Options that several commands share. The readers throw InputError, naming the flag.
#pragma once

#include <taikai/config/compare_config.hpp>
#include <taikai/output/table.hpp>
#include <taikai/players/entrant.hpp>

#include "command.hpp"

namespace taikai::cli {

namespace option {
Option game();
Option ai(bool repeats);
Option config();
Option plugin_path();
Option format();
Option moves();
Option board();
Option threads();
}  // namespace option

std::optional<OptionText> find_option(const Arguments& arguments, const std::string& option);

// From --game, or else from --config.
Position read_game(const Arguments& arguments);
// Which of `names` the option gives, in any letter case. The first is the default.
std::size_t read_choice(const Arguments& arguments, const std::string& option, const std::vector<std::string>& names);
OutputFormat read_format(const Arguments& arguments);
// From --moves or --board (or both: moves played from that board), or else the start.
Line read_line(const Arguments& arguments, const Position& game);
Line parse_line(const Position& game, const std::optional<OptionText>& board, const std::optional<OptionText>& moves);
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

}  // namespace taikai::cli

#pragma once

#include <iosfwd>

#include <taikai/report/game_filter.hpp>

namespace taikai {

enum class ExportFormat : std::uint8_t { jsonl, csv, ggf, pgn, sgf };

// Writes a line for each kept game that passes the filter, and returns how many. Stops if `out` fails.
std::uint64_t export_games(const Results& results, const GameFilter& filter, ExportFormat format, std::ostream& out);
// The same for the last three formats. The game's rules must be there. Throws InputError if the format does not know
// it.
std::uint64_t export_game_files(const Results& results, const GameFilter& filter, ExportFormat format,
                                std::ostream& out);
// As jsonl or CSV, with a line for each position in which a player chose. The game's rules must be there.
std::uint64_t export_positions(const Results& results, const GameFilter& filter, ExportFormat format,
                               std::ostream& out);

}  // namespace taikai

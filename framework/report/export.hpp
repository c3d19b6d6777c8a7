#pragma once

#include <iosfwd>

#include <taikai/store/results.hpp>

namespace taikai {

// `win` and `loss` are from the side of the filter's first player.
enum class ResultFilter : std::uint8_t { first, second, draw, win, loss, forfeit };
inline const std::vector<std::string> result_filter_names{"first", "second", "draw", "win", "loss", "forfeit"};

struct GameFilter {
    std::vector<std::size_t> players;  // each of them must be in the game
    std::optional<ResultFilter> result;
};

enum class ExportFormat : std::uint8_t { jsonl, csv };

// Writes a line for each kept game that passes the filter, and returns how many. Stops if `out` fails.
std::uint64_t export_games(const Results& results, const GameFilter& filter, ExportFormat format, std::ostream& out);

}  // namespace taikai

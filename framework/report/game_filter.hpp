// Which stored games `export` and the lab are asked for.
#pragma once

#include <taikai/store/results.hpp>

namespace taikai {

// `win` and `loss` are from the side of the filter's first player.
enum class ResultFilter : std::uint8_t { first, second, draw, win, loss, forfeit };
inline const std::vector<std::string> result_filter_names{"first", "second", "draw", "win", "loss", "forfeit"};

struct GameFilter {
    std::vector<std::size_t> players;  // each of them must be in the game
    std::optional<ResultFilter> result;

    bool matches(const Pair& pair, const GameRecord& game) const;
    // Its counts tell whether a pair is worth reading at all.
    bool may_match(const PairResult& pair) const;
};

// Visits the kept games that pass the filter until `visit` returns false, and returns how many it visited.
std::uint64_t for_each_matching_game(const Results& results, const GameFilter& filter, const GameVisitor& visit);

}  // namespace taikai

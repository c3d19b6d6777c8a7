// Many games that each make one move at a time, and start again when they end.
#pragma once

#include <memory>

#include "open_game.hpp"

namespace taikai::python {

// Every array has an entry, or a row, for each game.
class GamesInStep {
public:
    GamesInStep() = default;
    GamesInStep(const GamesInStep&) = delete;
    GamesInStep& operator=(const GamesInStep&) = delete;
    virtual ~GamesInStep() = default;

    // Each action must be legal.
    virtual void step(std::span<const std::int64_t> actions) = 0;
    virtual void draw_actions(std::span<std::int64_t> actions) = 0;
    virtual void observe(std::span<float> planes) const = 0;
    virtual Position position(std::size_t game) const = 0;

    std::size_t size() const { return sides.size(); }

    std::vector<std::uint8_t> legal;  // 1 for each legal action
    std::vector<std::int8_t> sides;
    // Of the last step. A score is for the side that moved, and 0 unless that ended the game.
    std::vector<std::uint8_t> done;
    std::vector<std::int32_t> scores;
};

std::unique_ptr<GamesInStep> start_games(const OpenGame& game, const Position& from, std::size_t count,
                                         std::uint64_t seed);

}  // namespace taikai::python

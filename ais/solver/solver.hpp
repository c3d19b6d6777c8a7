// The AI: proves the best move where it can, and otherwise plays the move that a depth-limited search prefers.
#pragma once

#include <optional>
#include <span>

#include <taikai/sdk/turn.hpp>

#include "engine.hpp"

namespace taikai::solver {

struct Settings {
    std::size_t table_bytes = std::size_t{32} << 20;
    int max_empties = 64;                        // no proof is tried with more empty cells
    std::uint64_t max_nodes = Meter::unlimited;  // a proof that needs more is given up
    bool use_vectors = cpu::has_avx2;
};

// They cover the usual test sets, and end a hopeless proof within some tens of seconds.
inline Settings default_settings(const Position& game) {
    if (game.is<Othello>()) return {.max_empties = 26, .max_nodes = 250'000'000};
    return {.max_nodes = 100'000'000};
}

// Each call starts afresh, so an answer depends only on the position and the budget, and a new game has nothing
// to forget.
class Solver {
public:
    Solver(const Position& game, const Settings& settings);
    Solver(const Solver&) = delete;
    Solver& operator=(const Solver&) = delete;

    Move choose(const Position& position, Turn& turn);
    // The exact value of each legal move, or false if they cannot all be proved.
    bool scores(const Position& position, Turn& turn, std::span<double> values);

private:
    std::optional<Move> prove(const Position& position, Turn& turn);
    Move move_that_reaches(const Position& position, int value);
    Move guess(const Position& position, Turn& turn);
    void report_counters(Turn& turn) const;

    Settings settings_;
    Meter meter_;
    std::unique_ptr<Engine> engine_;
};

}  // namespace taikai::solver

// What the solver needs from each game. Values are for the side to move, whose game may be over or who may have to
// pass. Every call but forget() counts on the meter, and may throw OutOfBudget.
#pragma once

#include <memory>

#include <taikai/games/position.hpp>

#include "../network/weights.hpp"
#include "meter.hpp"

namespace taikai::solver {

class Engine {
public:
    virtual ~Engine() = default;

    // Prepares for searches from this position, in constant time.
    virtual void forget(const Position& root) = 0;
    // Under a clock, call it after forget(). Throws OutOfBudget; see Pages::touch.
    virtual void touch_tables() {}
    // Is the value above alpha? A result above alpha is a lower bound on it, and any other an upper bound.
    virtual int probe(const Position& position, int alpha) = 0;
    virtual int value(const Position& position) = 0;
    // The move that last proved a lower bound here, or no_move.
    virtual Move known_move(const Position& position) = 0;
    // A guess at the value, or a lower bound on that guess if it reaches beta. At depth 0 it never throws.
    virtual double estimate(const Position& position, int depth, double beta) = 0;
};

// Closes in on a value with probes, which cut more than a search with a wide window does and share the table.
struct Bounds {
    int lower;
    int upper;

    bool meet() const { return lower >= upper; }

    // Does nothing if the answer is already known.
    void ask(Engine& engine, const Position& position, int alpha) {
        if (alpha < lower || alpha >= upper) return;
        const int bound = engine.probe(position, alpha);
        (bound > alpha ? lower : upper) = bound;
    }

    // MTD(f): always asks about the possible value that is nearest to the guess.
    int close_in(Engine& engine, const Position& position, int guess) {
        while (!meet()) ask(engine, position, std::clamp(guess, lower, upper - 1));
        return lower;
    }
};

struct EngineSetup {
    Meter& meter;
    std::size_t table_bytes;
    bool use_vectors = cpu::has_avx2;
    const network::Weights& weights = network::bundled_weights();  // for Othello
};

std::unique_ptr<Engine> make_engine(const TicTacToe& game, const EngineSetup& setup);
std::unique_ptr<Engine> make_engine(const Othello& game, const EngineSetup& setup);
std::unique_ptr<Engine> make_engine(const Connect4& game, const EngineSetup& setup);

}  // namespace taikai::solver

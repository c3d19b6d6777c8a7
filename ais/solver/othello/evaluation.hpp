// Guesses about Othello positions and moves.
#pragma once

#include "../meter.hpp"
#include "board.hpp"

namespace taikai::solver::reversi {

// A board whose patterns are kept up to date, move by move.
template <class Cpu>
struct PatternBoard {
    network::Patterns patterns;
    Board<Cpu> board;

    static PatternBoard of(Board<Cpu> board) { return {network::Patterns::of(board.mine, board.theirs), board}; }

    PatternBoard passed() const { return {patterns.passed(), board.passed()}; }
    PatternBoard after(int square) const { return leading_to(board.after(square), square); }
    // For a move that has been made on the bare board already.
    PatternBoard leading_to(Board<Cpu> next, int square) const {
        return {patterns.after(square, board.theirs ^ next.mine), next};
    }
};

// The network's guess at the final score, or the score itself once the game is over.
template <class Cpu>
int evaluate(const network::Weights& weights, const PatternBoard<Cpu>& position) {
    const Board<Cpu> board = position.board;
    const auto stage = static_cast<std::size_t>(count(board.empty()));
    network::Inputs inputs{position.patterns.fillings(), static_cast<std::size_t>(count(board.moves())), stage};
    const bool passes = inputs.moves == 0;
    if (passes) [[unlikely]] {
        // The network has seen only positions with a move.
        inputs = {position.patterns.passed().fillings(), static_cast<std::size_t>(count(board.passed().moves())),
                  stage};
        if (inputs.moves == 0) return board.final_score() * network::disc;
    }
    const int value = Cpu::evaluate(weights, inputs);
    return passes ? -value : value;
}

template <class Cpu>
struct Evaluation {
    const network::Weights& weights;
    int operator()(Board<Cpu> board) const { return evaluate(weights, PatternBoard<Cpu>::of(board)); }
};

// How good a move looks without a search. Above all it should leave few replies: such a move is often best, and its
// subtree is small either way. The weights are estimates that a search for fewer nodes could not improve.
template <class Cpu>
int promise_at_a_glance(Board<Cpu> after, int square, Bits odd) {
    const Bits replies = after.moves();
    const Bits risky = after.by_empty_corners();
    const auto is = [square](Bits squares) { return static_cast<int>(squares >> square & 1); };
    return -24 * count(replies) - 16 * count(replies & corners) - 4 * count(replies & ~risky) -
           3 * count(around(after.theirs) & after.empty()) + 8 * is(odd) + 16 * is(corners) - 8 * is(risky) -
           8 * is(risky & x_squares);
}

}  // namespace taikai::solver::reversi

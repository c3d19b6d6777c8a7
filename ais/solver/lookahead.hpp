// A shallow alpha-beta search on an evaluation. It orders moves, and plays the positions that are too big to solve.
// No exact result depends on it.
#pragma once

#include <algorithm>

#include "cpu.hpp"
#include "meter.hpp"

namespace taikai::solver {

// Values are in units of which Board::point make one point of the final score.
template <class Cpu, class Board, class Evaluation>
class Lookahead {
public:
    static constexpr int infinity = 100 * Board::point;

    explicit Lookahead(Meter& meter, Evaluation evaluate = {}) : meter_(meter), evaluate_(evaluate) {}

    int evaluation(Board board) { return Cpu::template call<&Lookahead::leaf>(this, board); }

    // Fail-soft.
    int value(Board board, int depth, int alpha = -infinity, int beta = infinity) {
        meter_.enter();
        if (depth == 0) return evaluation(board);
        return Cpu::template call<&Lookahead::branch>(this, board, depth, alpha, beta);
    }

    // For Engine::estimate.
    double points(Board board, int depth, double beta) {
        const auto limit = static_cast<int>(std::min<double>(beta * Board::point, infinity));
        return (depth == 0 ? evaluation(board) : value(board, depth, -infinity, limit)) / double{Board::point};
    }

private:
    int leaf(Board board) {
        ++meter_.evaluations;
        return evaluate_(board);
    }

    int branch(Board board, int depth, int alpha, int beta) {
        const Bits moves = board.moves();
        if (moves == 0) {
            if constexpr (requires { board.passed(); })
                if (board.passed().moves() != 0) return -value(board.passed(), depth - 1, -beta, -alpha);
            return board.final_score() * Board::point;
        }
        int best = -infinity;
        for (Bits left = moves; left != 0;) {
            const int move = lowest(board.likely_best(left));
            left ^= bit(move);
            best = std::max(best, -value(board.after(move), depth - 1, -beta, -std::max(alpha, best)));
            if (best >= beta) {
                meter_.failed_high(count(moves ^ left), count(moves));
                break;
            }
        }
        return best;
    }

    Meter& meter_;
    Evaluation evaluate_;
};

}  // namespace taikai::solver

// The last few empty squares, where most nodes are: no table, no move lists, and the cheapest of orderings.
#pragma once

#include <algorithm>

#include "../meter.hpp"
#include "last_square.hpp"
#include "stability.hpp"

namespace taikai::solver::reversi {

// The number of empty squares is a template argument, so that each has its own code and its own branch history.
template <class Cpu>
class LastMoves {
public:
    static constexpr int most_empties = 5;

    explicit LastMoves(Meter& meter) : meter_(meter) {}

    // Answers as Search::probe does.
    template <int Empties = most_empties>
    int probe(Board<Cpu> board, int alpha, int empties) {
        if constexpr (Empties > 0)
            if (empties < Empties) return probe<Empties - 1>(board, alpha, empties);
        meter_.enter(most_nodes_below(Empties));
        return search<Empties>(board, alpha);
    }

private:
    // If every square were legal, each time after a pass.
    static constexpr std::uint64_t most_nodes_below(std::uint64_t empties) {
        return empties <= 1 ? 0 : 1 + empties * (1 + most_nodes_below(empties - 1));
    }

    template <int Empties>
    int search(Board<Cpu> board, int alpha) {
        if constexpr (Empties == 0) return board.final_score();
        else if constexpr (Empties == 1) return score_at_last_square(board.mine, board.theirs);
        else if constexpr (Empties == 2) return move_or_pass<Empties>(board, alpha);
        else return Cpu::template call<&LastMoves::move_or_pass<Empties>>(this, board, alpha);
    }

    template <int Empties>
    int move_or_pass(Board<Cpu> board, int alpha) {
        if (const int bound = Empties >= 4 ? stability_bound(board, alpha, Empties) : 66; bound <= alpha) {
            ++meter_.static_bounds;
            return bound;
        }
        if (const int value = best_move<Empties>(board, alpha); value != below_all_scores) return value;
        const int value = best_move<Empties>(board.passed(), -alpha - 1);
        if (value == below_all_scores) return board.final_score();
        ++meter_.nodes;
        return -value;
    }

    // Gives below_all_scores if there is no move.
    template <int Empties>
    int best_move(Board<Cpu> board, int alpha) {
        const Bits moves = board.moves();
        const Bits odd = Empties > 2 ? odd_quadrants(board.empty()) : 0;
        int best = below_all_scores;
        for (Bits left = moves; left != 0;) {
            Bits choice = preferring(left, odd);
            if constexpr (Empties >= 4) choice = preferring(preferring(choice, corners), ~around(corners));
            const int square = lowest(choice);
            left ^= bit(square);
            ++meter_.nodes;
            best = std::max(best, -search<Empties - 1>(board.after(square), -alpha - 1));
            if (best > alpha) {
                meter_.failed_high(count(moves ^ left), count(moves));
                break;
            }
        }
        return best;
    }

    Meter& meter_;
};

}  // namespace taikai::solver::reversi

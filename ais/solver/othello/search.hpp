// The exact Othello search. The more squares are empty, the more a node spends on choosing its first move.
#pragma once

#include "../children.hpp"
#include "../lookahead.hpp"
#include "../table.hpp"
#include "evaluation.hpp"
#include "last_moves.hpp"

namespace taikai::solver::reversi {

template <class Cpu>
class Search {
public:
    Search(std::size_t table_bytes, Meter& meter, const network::Weights& weights)
        : meter_(meter),
          main_table_(table_bytes),
          small_table_(small_table_bytes),
          last_(meter),
          lookahead_(meter, {weights}) {}

    void forget(int empties) {
        const std::size_t enough = std::size_t{16} << std::min(empties, 40);
        main_table_.forget(enough);
        small_table_.forget(enough);
    }

    void touch_tables() {
        main_table_.touch([this] { meter_.poll(); });
    }

    // Is the value above alpha? A result above alpha is a lower bound on it, and any other an upper bound.
    int probe(Board<Cpu> board, int alpha) {
        const int empties = count(board.empty());
        if (empties <= LastMoves<Cpu>::most_empties) return last_.probe(board, alpha, empties);
        return Cpu::template call<&Search::node>(this, board, alpha, empties);
    }

    Entry known(Board<Cpu> board) { return table(count(board.empty())).find(board); }

private:
    using Moves = Children<Board<Cpu>, 64>;

    // The fewest empty squares at which each method saves more than it costs.
    static constexpr int empties_for_table = 7;
    static constexpr int empties_for_main_table = 10;  // below, a cache miss takes as long as the search
    static constexpr int empties_for_child_lookup = 11;
    static constexpr int empties_for_lookahead = 11;
    static constexpr std::size_t small_table_bytes = std::size_t{512} << 10;

    struct Best {
        int value = below_all_scores;
        int move = Entry::no_move;
    };

    Table<Board<Cpu>>& table(int empties) { return empties >= empties_for_main_table ? main_table_ : small_table_; }

    int node(Board<Cpu> board, int alpha, int empties) {
        meter_.enter();
        if (const int bound = stability_bound(board, alpha, empties); bound <= alpha) {
            ++meter_.static_bounds;
            return bound;
        }
        const Bits moves = board.moves();
        if (moves == 0) return board.passed().moves() == 0 ? board.final_score() : -probe(board.passed(), -alpha - 1);

        const bool tabled = empties >= empties_for_table;
        Entry entry = tabled ? table(empties).find(board) : Entry{};
        if (entry.decides(alpha)) {
            ++meter_.table_hits;
            return entry.bound(alpha);
        }
        const Best best = best_move(board, moves, alpha, empties, entry.move);
        entry.learn(alpha, best.value, best.move);
        if (tabled) table(empties).store(board, entry, empties);
        return best.value;
    }

    Best best_move(Board<Cpu> board, Bits moves, int alpha, int empties, int known_move) {
        Best best;
        int searched = 0;
        const auto fails_high = [&](Board<Cpu> next, int move) {
            if (const int value = -probe(next, -alpha - 1); value > best.value) best = {value, move};
            ++searched;
            if (best.value > alpha) meter_.failed_high(searched, count(moves));
            return best.value > alpha;
        };
        // The move that worked last time usually works again, and then no other need be made.
        Bits left = moves;
        if (known_move != Entry::no_move) {
            if (fails_high(board.after(known_move), known_move)) return best;
            left ^= bit(known_move);
        }
        Moves children;
        for (; left != 0; left &= left - 1) {
            const auto& child = children.add(board.after(lowest(left)), lowest(left));
            if (empties > empties_for_main_table) main_table_.prefetch(child.board);
        }
        rank(children, board, alpha, empties);
        for (int i = 0; i < children.size(); ++i)
            if (const auto& child = children.take_best(); fails_high(child.board, child.move)) break;
        return best;
    }

    void rank(Moves& children, Board<Cpu> board, int alpha, int empties) {
        if (children.size() < 2) return;
        const Bits odd = odd_quadrants(board.empty());
        for (auto& child : children) child.promise = promise_at_a_glance(child.board, child.move, odd);
        if (empties >= empties_for_child_lookup && promote_proved(children, main_table_, alpha)) return;
        if (empties < empties_for_lookahead) return;

        // Moves far above or below alpha need no exact order, so the window can be narrow.
        constexpr int point = Board<Cpu>::point;
        const int depth = (empties - 16) / 2;
        const int low = (-alpha - 40) * point;
        const int high = (-alpha + 12) * point;
        for (auto& child : children) {
            const int reply =
                depth > 0 ? lookahead_.value(child.board, depth, low, high) : lookahead_.evaluation(child.board);
            child.promise = 7 * child.promise - reply;
        }
    }

    Meter& meter_;
    Table<Board<Cpu>> main_table_;
    Table<Board<Cpu>> small_table_;
    LastMoves<Cpu> last_;
    Lookahead<Cpu, Board<Cpu>, Evaluation<Cpu>> lookahead_;
};

}  // namespace taikai::solver::reversi

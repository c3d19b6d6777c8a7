// The exact Connect Four search.
#pragma once

#include "../children.hpp"
#include "../meter.hpp"
#include "../table.hpp"
#include "evaluation.hpp"
#include "zugzwang.hpp"

namespace taikai::solver::four {

template <class Cpu>
class Search {
public:
    Search(std::size_t table_bytes, Meter& meter) : meter_(meter), table_(table_bytes) {}

    void forget(int empties) { table_.forget(std::size_t{1} << (7 + empties / 2)); }

    void touch_tables() {
        table_.touch([this] { meter_.poll(); });
    }

    // Is the value above alpha? A result above alpha is a lower bound on it, and any other an upper bound.
    int probe(const Board& board, int alpha, int empties) {
        return Cpu::template call<&Search::node>(this, &board, alpha, empties);
    }

    Entry known(Board board) const { return table_.find(board); }

private:
    static constexpr int empties_for_child_lookup = 12;

    int node(const Board* position, int alpha, int empties) {
        const Board board = *position;
        meter_.enter();
        const Bits moves = board.moves();
        if (moves == 0) return -win_at_once(empties - 1);
        if (empties <= 2) return 0;

        // Neither side wins with its next stone, which limits the score.
        if (const int most = win_at_once(empties - 2); most <= alpha) return most;
        if (const int least = -win_at_once(empties - 3); least > alpha) return least;

        if (const int bound = alpha >= -1 ? zugzwang_bound(board, empties) : no_bound; bound <= alpha) {
            ++meter_.static_bounds;
            return bound;
        }
        // A forced move is not worth a place in the table.
        if ((moves & (moves - 1)) == 0) return -probe(board.after(lowest(moves)), -alpha - 1, empties - 1);

        Entry entry = table_.find(board);
        if (entry.decides(alpha)) {
            ++meter_.table_hits;
            return entry.bound(alpha);
        }
        return branch(board, moves, alpha, empties, entry);
    }

    int branch(Board board, Bits moves, int alpha, int empties, Entry entry) {
        Children<Board, Connect4::width> children;
        for (; moves != 0; moves &= moves - 1) {
            auto& child = children.add(board.after(lowest(moves)), lowest(moves));
            table_.prefetch(child.board);
            const bool proved = alpha <= 0 && zugzwang_bound(child.board, empties - 1) < -alpha;
            child.promise = promise_at_a_glance(child.board, child.move, rows_of_mover(empties)) +
                            (child.move == entry.move ? 500 : 0) + (proved ? 900 : 0);
        }
        if (empties >= empties_for_child_lookup) promote_proved(children, table_, alpha);

        int best = -no_bound;
        int move = Entry::no_move;
        for (int searched = 1; searched <= children.size() && best <= alpha; ++searched) {
            const auto& child = children.take_best();
            best = std::max(best, -probe(child.board, -alpha - 1, empties - 1));
            move = child.move;
            if (best > alpha) meter_.failed_high(searched, children.size());
        }
        entry.learn(alpha, best, move);
        table_.store(board, entry, empties);
        return best;
    }

    Meter& meter_;
    Table<Key> table_;
};

}  // namespace taikai::solver::four

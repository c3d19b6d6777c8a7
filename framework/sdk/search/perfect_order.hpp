// order=perfect: a yardstick for move orders. It looks ahead, without counting that work, to find the first move that
// leaves the search the fewest nodes.
//
// That is not always the best move. Where any of several moves gives a cutoff, the cheapest one is wanted. A search
// that is ordered so visits only a smallest proof of its value, and no order can do with less.
#pragma once

#include <taikai/sdk/search/tree.hpp>

namespace taikai::search {

template <PositionType G>
class PerfectOrder {
public:
    struct Place {
        G position;
        int ply;
        int depth;
    };

    explicit PerfectOrder(Tree<G>& tree) : tree_(tree) {}

    // It is no_move where every move fails low, since all are then searched whatever their order.
    [[gnu::cold, gnu::noinline]] Move first_move(const Place& place, Window window) {
        const Value found = value(place, window);
        if (found <= window.alpha) return no_move;
        if (found >= window.beta) return cheapest_refutation(place, window.beta, unlimited).move;
        return cheapest_line(place, found).move;
    }

private:
    using Size = std::int64_t;
    static constexpr Size unlimited = std::numeric_limits<Size>::max() / 2;

    struct Choice {
        Size size;
        Move move = no_move;
    };

    // A position's value is at least, or at most, `bound`.
    struct Claim {
        bool at_least;
        Value bound;
    };

    // Plain alpha-beta.
    Value value(const Place& place, Window window) {
        if (const std::optional<Value> known = leaf_value(place)) return *known;
        MoveListFor<G> moves = moves_of(place);
        if (place.depth != 1) sort_moves(moves, [&](Move move) { return glance(place, move); });
        Value best = -infinity;
        for (const Move move : moves) {
            best = std::max(best, move_value(place, move, {std::max(window.alpha, best), window.beta}));
            if (best >= window.beta) break;
        }
        return best;
    }

    Value move_value(const Place& place, Move move, Window window) {
        const Place next = child(place, move);
        if (moves_again(place.position, next.position)) return value(next, window);
        return -value(next, {-window.beta, -window.alpha});
    }

    bool reaches(const Place& place, Move move, Value bound) {
        return move_value(place, move, {std::nextafter(bound, -infinity), bound}) >= bound;
    }

    // The nodes of the smallest proof of a true claim about a move. It may stop counting at `limit`.
    Size proof_size(const Place& place, Move move, Claim claim, Size limit) {
        if (place.depth == 1) return 1;
        const Place next = child(place, move);
        if (leaf_value(next)) return 1;
        if (!moves_again(place.position, next.position)) claim = {!claim.at_least, -claim.bound};
        // One move shows "at least", but "at most" takes them all.
        if (claim.at_least) return next.depth == 1 ? 2 : cheapest_refutation(next, claim.bound, limit).size;
        Size size = 1;
        for (const Move reply : moves_of(next)) {
            size += proof_size(next, reply, claim, limit - size);
            if (size >= limit) break;
        }
        return size;
    }

    Choice cheapest_refutation(const Place& place, Value bound, Size limit) {
        Choice best{limit};
        for (const Move move : moves_of(place)) {
            if (best.size <= 2) break;
            if (!reaches(place, move, bound)) continue;
            const Size size = 1 + proof_size(place, move, {true, bound}, best.size - 1);
            if (size < best.size) best = {size, move};
        }
        return best;
    }

    // The smallest proof of an exact value: one best move is proved exactly, and the others to be no better.
    Choice cheapest_line(const Place& place, Value exact) {
        Size all_no_better = 1;
        Choice extra{unlimited};
        for (const Move move : moves_of(place)) {
            const Size no_better = proof_size(place, move, {false, exact}, unlimited);
            all_no_better += no_better;
            if (!reaches(place, move, exact)) continue;
            const Place next = child(place, move);
            const Value next_value = moves_again(place.position, next.position) ? exact : -exact;
            const Size exactly = leaf_value(next) ? 1 : cheapest_line(next, next_value).size;
            if (exactly - no_better < extra.size) extra = {exactly - no_better, move};
        }
        return {all_no_better + extra.size, extra.move};
    }

    Place child(const Place& place, Move move) {
        if (tree_.budget.spent()) throw OutOfBudget{};
        return {after(place.position, move), place.ply + 1, place.depth == to_end ? to_end : place.depth - 1};
    }

    MoveListFor<G> moves_of(const Place& place) const {
        if (place.ply == 0) return tree_.root_moves;
        if constexpr (is_any_position<G>)
            if (tree_.options.near_moves) return place.position.likely_moves();
        return place.position.moves();
    }

    // As a Node would settle it.
    std::optional<Value> leaf_value(const Place& place) {
        const bool shortest = tree_.options.shortest_win;
        if (place.position.is_over()) return final_value(place.position, shortest, tree_.bonus);
        if constexpr (is_any_position<G>) {
            const std::optional<int> score =
                place.ply > 0 ? tree_.trail.enter(place.position, place.ply) : std::nullopt;
            if (score) return ending_value(place.position, *score, shortest, tree_.bonus);
            if (place.depth != 0 && place.ply == deepest_ply) return 0;
        }
        if (place.depth == 0) return tree_.knowledge.evaluate(place.position, uncounted_);
        return std::nullopt;
    }

    Value glance(const Place& place, Move move) { return move_value({place.position, place.ply, 1}, move, {}); }

    Tree<G>& tree_;
    taikai_work uncounted_{};
};

}  // namespace taikai::search

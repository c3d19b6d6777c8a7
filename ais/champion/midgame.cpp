// Principal variation search on the network, with a table, ProbCut and late move reductions.
#include "midgame.hpp"

#include <optional>

#include "../solver/children.hpp"
#include "../solver/othello/evaluation.hpp"
#include "margins.hpp"
#include "memory.hpp"

namespace taikai::champion {
namespace {

using solver::count;
using solver::lowest;

template <class Cpu>
class Search final : public Midgame {
public:
    explicit Search(const MidgameSetup& setup)
        : meter_(setup.common.meter),
          weights_(setup.common.weights),
          solver_(setup.solver),
          selectivity_(setup.selectivity),
          shortcuts_(setup.shortcuts),
          table_bytes_(setup.common.table_bytes),
          table_(table_bytes_) {}

    void forget() override {
        table_.forget(table_bytes_);
        killers_ = {};
    }
    void start_move(const Othello& root) override { age_ = 2 * (64 - root.empties()); }
    void touch_table() override {
        table_.touch([this] { meter_.poll(); });
    }

    int value(const Othello& position, int depth, int alpha, int beta) override {
        meter_.enter();
        return search({Position::of({position.mine, position.theirs}), evaluation(position)}, depth, alpha, beta);
    }

    int evaluation(const Othello& position) override {
        const Position start = Position::of({position.mine, position.theirs});
        return Cpu::template call<&Search::ask_network>(this, &start);
    }

private:
    using Board = solver::reversi::Board<Cpu>;
    using Position = solver::reversi::PatternBoard<Cpu>;

    struct Node {
        Position position;
        int evaluation = 0;
    };

    // Without its patterns, which are quicker to update again than to keep.
    struct Evaluated {
        Board board;
        int evaluation;
    };
    using Moves = solver::Children<Evaluated, 64>;

    struct Best {
        int value = -infinity;
        int move = Memory::no_move;
    };

    // The solver is quicker than the network from here on.
    static constexpr int empties_for_solver = 6;
    static constexpr int least_depth_for_shortcuts = 3;
    // Of a move that leaves the opponent one more reply, and so costs more to search.
    static constexpr int penalty_for_a_reply = disc / 4;

    int ask_network(const Position* position) {
        ++meter_.evaluations;
        return solver::reversi::evaluate(weights_, *position);
    }

    int evaluated(const Position& position) {
        meter_.enter();
        return ask_network(&position);
    }

    int search(const Node& node, int depth, int alpha, int beta) {
        if (depth == 0) return node.evaluation;
        return Cpu::template call<&Search::branch>(this, &node, depth, alpha, beta);
    }

    int branch(const Node* node, int depth, int alpha, int beta) {
        const Board board = node->position.board;
        const int empties = count(board.empty());
        const bool null_window = alpha + 1 == beta;
        if (null_window && is_plainly_outside(node->evaluation, depth, empties, alpha)) {
            ++shortcuts_.probcuts;
            return node->evaluation > alpha ? beta : alpha;
        }
        if (depth >= empties && empties <= empties_for_solver) return solved(*node, alpha, beta);

        meter_.enter();
        const Bits moves = board.moves();
        if (moves == 0) {
            if (board.passed().moves() == 0) return board.final_score() * disc;
            return -search({node->position.passed(), -node->evaluation}, depth, -beta, -alpha);
        }
        if (depth == 1) return best_leaf(node->position, moves, beta);

        const HashKey key{board.hash()};
        Memory known = table_.find(key);
        if (null_window && known.decides(depth, alpha, beta)) {
            ++meter_.table_hits;
            return known.value;
        }
        if (null_window && depth >= least_depth_for_shortcuts && selectivity_.probcut) {
            if (const std::optional<int> bound = probable_bound(*node, depth, empties, alpha)) return *bound;
            known = table_.find(key);  // the shallow search may have left a move
        }
        Best best = best_move(node->position, moves, known, depth, alpha, beta);
        if (best.value <= alpha) best.move = known.move;
        if (depth >= known.depth)
            table_.store(key, Memory::of(best.value, best.move, depth, alpha, beta), age_ + depth);
        return best.value;
    }

    bool is_plainly_outside(int evaluation, int depth, int empties, int alpha) const {
        return selectivity_.probcut &&
               std::abs(evaluation - alpha) > evaluation_margin(depth, empties, selectivity_.margin);
    }

    // ProbCut: a shallow search that ends far outside the window stands for the deep one.
    std::optional<int> probable_bound(const Node& node, int depth, int empties, int alpha) {
        const int shallow = shallow_depth(depth, empties);
        const int gap = probcut_margin(depth, shallow, empties, selectivity_.margin);
        const bool looks_high = node.evaluation > alpha;
        const int threshold = looks_high ? alpha + gap : alpha - gap;
        if (std::abs(threshold) >= 63 * disc) return std::nullopt;
        if ((search(node, shallow, threshold, threshold + 1) > threshold) != looks_high) return std::nullopt;
        ++shortcuts_.probcuts;
        return looks_high ? alpha + 1 : alpha;
    }

    // The solver answers only whether a score is above a whole number, so the window may take several questions.
    [[gnu::noinline]] int solved(const Node& node, int alpha, int beta) {
        const taikai::Position position(Othello{node.position.board.mine, node.position.board.theirs});
        const auto whole_discs = [](int value) { return (value + infinity) / disc - infinity / disc; };
        const int guess = std::clamp(whole_discs(node.evaluation), whole_discs(alpha), whole_discs(beta - 1));
        solver::Bounds bounds{-Othello::max_score, Othello::max_score};
        while (!bounds.meet() && bounds.upper * disc > alpha && bounds.lower * disc < beta)
            bounds.ask(solver_, position, std::clamp(guess, bounds.lower, bounds.upper - 1));
        return disc * (bounds.upper * disc <= alpha ? bounds.upper : bounds.lower);
    }

    // Ranking the moves would cost as much as trying them all.
    int best_leaf(const Position& position, Bits moves, int beta) {
        Bits& killer = killers_[static_cast<std::size_t>(count(position.board.empty()))];
        int best = -infinity;
        for (Bits left = moves; left != 0;) {
            const int square = lowest(position.board.likely_best(solver::preferring(left, killer)));
            left ^= bit(square);
            best = std::max(best, -evaluated(position.after(square)));
            if (best < beta) continue;
            killer = bit(square);
            meter_.failed_high(count(moves ^ left), count(moves));
            break;
        }
        return best;
    }

    void rank(Moves& children, const Position& position, Bits moves, int depth) {
        const bool has_subtrees = depth > 2;
        for (; moves != 0; moves &= moves - 1) {
            const Position next = position.after(lowest(moves));
            if (has_subtrees) table_.prefetch({next.board.hash()});
            const int evaluation = evaluated(next);
            const int penalty = has_subtrees ? penalty_for_a_reply * count(next.board.moves()) : 0;
            children.add({next.board, evaluation}, lowest(moves)).promise = -evaluation - penalty;
        }
    }

    // In plies, by how many moves came before.
    static int reduction_for(int depth, int searched) {
        if (searched < 2) return 0;
        return depth >= 6 && searched >= 4 ? 2 : 1;
    }

    Best best_move(const Position& position, Bits moves, Memory known, int depth, int alpha, int beta) {
        const bool may_reduce =
            selectivity_.reductions && depth >= least_depth_for_shortcuts && depth < count(position.board.empty());
        Best best;
        int searched = 0;
        const auto fails_high = [&](const Node& child, int move) {
            const int floor = std::max(alpha, best.value);
            const bool looks_worse = -child.evaluation < floor;
            const int reduction = may_reduce && looks_worse ? reduction_for(depth, searched) : 0;
            const int value = searched == 0 ? -search(child, depth - 1, -beta, -floor)
                                            : later_value(child, depth - 1, reduction, floor, beta);
            if (value > best.value) best = {value, move};
            ++searched;
            if (value >= beta) meter_.failed_high(searched, count(moves));
            return value >= beta;
        };
        // The move that worked last time usually works again, and then no other need be made.
        Bits left = moves;
        if (known.has_move_among(moves)) {
            Node child{position.after(known.move)};
            child.evaluation = evaluated(child.position);
            if (fails_high(child, known.move)) return best;
            left ^= bit(known.move);
        }
        Moves children;
        rank(children, position, left, depth);
        for (int i = 0; i < children.size(); ++i) {
            const auto& [child, move, promise] = children.take_best();
            if (fails_high({position.leading_to(child.board, move), child.evaluation}, move)) break;
        }
        return best;
    }

    // A move after the first is expected to be no better, so it is searched in full only once it shows otherwise.
    int later_value(const Node& child, int depth, int reduction, int alpha, int beta) {
        if (reduction > 0) {
            ++shortcuts_.reductions;
            if (const int value = -search(child, depth - reduction, -alpha - 1, -alpha); value <= alpha) return value;
        }
        const int value = -search(child, depth, -alpha - 1, -alpha);
        return value > alpha && value < beta ? -search(child, depth, -beta, -alpha) : value;
    }

    solver::Meter& meter_;
    const network::Weights& weights_;
    solver::Engine& solver_;
    Selectivity selectivity_;
    Shortcuts& shortcuts_;
    std::size_t table_bytes_;
    MemoryTable table_;
    int age_ = 0;                     // added to an entry's depth to give its worth
    std::array<Bits, 65> killers_{};  // by empty squares: the move that last cut a search off at its leaves
};

}  // namespace

std::unique_ptr<Midgame> make_midgame(const MidgameSetup& setup) {
    if (setup.common.use_vectors) return std::make_unique<Search<solver::VectorCpu>>(setup);
    return std::make_unique<Search<solver::BaselineCpu>>(setup);
}

}  // namespace taikai::champion

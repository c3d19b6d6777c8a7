// A complete AI around the algorithms: it picks the depth, deepens, and reports what was found.
#pragma once

#include <taikai/sdk/search/minimax.hpp>
#include <taikai/sdk/search/mtdf.hpp>
#include <taikai/sdk/search/pvs.hpp>

namespace taikai::search {

template <Game G>
class Searcher {
public:
    Searcher(Options options, Knowledge<G> knowledge)
        : options_(std::move(options)), knowledge_(std::move(knowledge)), table_(options_.table_bytes) {
        if (options_.shortest_win && G::max_score > 1)
            throw std::invalid_argument(std::string("scoring=shortest is not for ") + G::name +
                                        ", where a win is worth its margin");
        if (options_.orders_by(Order::own) && !knowledge_.priority)
            throw std::invalid_argument(std::string("order=own needs a priority() for ") + G::name);
    }

    void new_game() { table_.forget(); }

    Move choose(const G& position, Turn& turn) { return play<false>(position, turn, nullptr); }
    Move trace(const G& position, Turn& turn, const taikai_step_sink& sink) {
        return play<true>(position, turn, &sink);
    }

    // The exact value of every move. False if the budget allowed not even one round.
    bool scores(const G& position, Turn& turn, std::span<double> out) {
        Tree<G> tree = new_tree(position, turn, Goal::all_values);
        bool found = false;
        deepen<false>(tree, [&] {
            std::ranges::transform(turn.legal(), out.begin(),
                                   [&](Move move) { return tree.move_values[static_cast<std::size_t>(move)] + 0.0; });
            found = true;
        });
        return found;
    }

    // False where the move depends on more than the position and the seed, or on the seed in no simple way.
    bool probabilities(const G& position, Turn& turn, std::span<double> out) {
        const bool shuffled = options_.orders_by(Order::random);
        if (turn.time_limit() || (turn.node_limit() && (options_.table || shuffled))) return false;
        // The first best move of a shuffled list is any best move, each equally likely.
        Tree<G> tree = new_tree(position, turn, options_.random_ties || shuffled ? Goal::all_best : Goal::one_best);
        const MoveList best = deepen<false>(tree, [] {});
        std::ranges::transform(turn.legal(), out.begin(), [&](Move move) {
            return best.contains(move) ? 1 / static_cast<double>(best.size()) : 0;
        });
        return !turn.stop_requested();
    }

private:
    static constexpr int usual_depth = 4;
    static constexpr bool small_game = G::max_plies <= 9;

    Tree<G> new_tree(const G& position, Turn& turn, Goal goal) {
        if (options_.table) table_.begin_search();
        return Tree<G>(position, options_, knowledge_, options_.table ? &table_ : nullptr, turn, goal);
    }

    template <bool Traced>
    Move play(const G& position, Turn& turn, const taikai_step_sink* sink) {
        Tree<G> tree = new_tree(position, turn, options_.random_ties ? Goal::all_best : Goal::one_best);
        tree.sink = sink;
        MoveList best = deepen<Traced>(tree, [] {});
        if (best.size() == 1) return best.front();
        std::ranges::sort(best);  // so that the draw does not depend on the search order
        return turn.random().pick(best);
    }

    // Returns the best moves of the last finished round, and calls `after_round` after each.
    template <bool Traced, class Callback>
    MoveList deepen(Tree<G>& tree, Callback after_round) const {
        const bool budgeted = tree.turn.has_budget();
        const int wanted = options_.depth.value_or(small_game || budgeted ? to_end : usual_depth);
        // A depth that no game from here can outlast is no limit at all.
        const int last = wanted >= most_plies_left(tree.root) ? to_end : wanted;
        const int first = options_.deepening.value_or(budgeted) ? 1 : last;
        // A depth that the user set is searched in full, even after a forced win is found.
        const bool may_stop_early = budgeted && !options_.depth;
        Answer answer;
        try {
            for (int plies = first;; ++plies) {
                const int depth = last == to_end && plies >= tree.root.empties() ? to_end : plies;
                const std::uint64_t nodes_before = tree.work.nodes;
                tree.begin_round(depth, answer.best.empty() ? no_move : answer.best.front());
                answer = round<Traced>(tree, depth == to_end ? 0 : answer.value);
                report(tree, answer.value, wanted, tree.work.nodes - nodes_before);
                after_round();
                if (depth == last || (may_stop_early && report_if_decided(tree, answer.value))) break;
            }
        } catch (const OutOfBudget&) {
            if (answer.best.empty())
                return {tree.best_moves.empty() ? tree.root_moves.front() : tree.best_moves.front()};
        }
        return answer.best;
    }

    template <bool Traced>
    Answer round(Tree<G>& tree, Value guess) const {
        using Root = Node<G, Traced>;
        const auto answer = [&](Value value) { return Answer{value, tree.best_moves}; };
        switch (tree.goal == Goal::all_values ? Algorithm::alphabeta : options_.algorithm) {
            case Algorithm::minimax: return answer(minimax(Root(tree, {})));
            case Algorithm::pvs: return answer(pvs(Root(tree, tree.root_window())));
            case Algorithm::mtdf: return mtdf<G, Traced>(tree, guess);
            default: return answer(alphabeta(Root(tree, tree.root_window())));
        }
    }

    static void report(Tree<G>& tree, Value value, int wanted_depth, std::uint64_t visited) {
        tree.turn.report_value(value + 0.0);
        tree.work.visited = visited;
        tree.work.flags |= TAIKAI_MINIMAX;
        if (tree.depth != to_end) return tree.turn.report_depth(tree.depth);
        tree.turn.report_depth(wanted_depth == to_end ? tree.root.empties() : wanted_depth);
        tree.work.flags |= TAIKAI_SOLVED | TAIKAI_TO_END;
    }

    // Where a win is just a win, a forced one ends the deepening: no later round could change it.
    static bool report_if_decided(Tree<G>& tree, Value value) {
        if (G::max_score > 1 || tree.goal == Goal::all_values || std::abs(value) < win_bonus) return false;
        tree.turn.report_value(value - std::copysign(win_bonus, value));
        tree.work.flags = TAIKAI_HAS_VALUE | TAIKAI_SOLVED;
        return true;
    }

    Options options_;
    Knowledge<G> knowledge_;
    Table table_;
};

}  // namespace taikai::search

// A complete AI around the algorithms: it picks the depth, deepens, and reports what was found.
#pragma once

#include <taikai/sdk/search/aspiration.hpp>
#include <taikai/sdk/search/game_facts.hpp>
#include <taikai/sdk/search/minimax.hpp>
#include <taikai/sdk/search/mtdf.hpp>
#include <taikai/sdk/search/pvs.hpp>

namespace taikai::search {

template <PositionType G>
class Searcher {
public:
    Searcher(Options options, Knowledge<G> knowledge)
        requires Game<G>
        : Searcher(std::move(options), std::move(knowledge), facts_of<G>()) {}

    Searcher(Options options, Knowledge<G> knowledge, GameFacts game)
        : options_(std::move(options)),
          knowledge_(std::move(knowledge)),
          game_(std::move(game)),
          table_(options_.table_bytes) {
        if (options_.shortest_win && game_.max_score > 1)
            throw std::invalid_argument("scoring=shortest is not for " + game_.name +
                                        ", where a win is worth its margin");
        if (options_.shortest_win && !game_.fills_cells)
            throw std::invalid_argument("scoring=shortest is not for " + game_.name +
                                        ", where the empty cells do not count the plies");
        if (options_.near_moves && !game_.has_likely_moves)
            throw std::invalid_argument("moves=near is not for " + game_.name + ", which names no likely moves");
        if (options_.orders_by(Order::own) && !knowledge_.priority)
            throw std::invalid_argument("order=own needs a priority() for " + game_.name);
        if constexpr (is_any_position<G>)
            symmetric_evaluation_ = options_.symmetry && seems_symmetric(knowledge_, *game_.rules);
        if ((options_.aspiration || options_.probcut) && knowledge_.swing == 0)
            knowledge_.swing = measured_swing(knowledge_, start());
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
            std::ranges::transform(turn.legal(), out.begin(), [&](Move move) { return tree.value_of(move) + 0.0; });
            found = true;
        });
        return found;
    }

    // False where the move depends on more than the position and the seed, or on the seed in no simple way.
    bool probabilities(const G& position, Turn& turn, std::span<double> out) {
        const bool shuffled = options_.orders_by(Order::random);
        const bool effort_differs = options_.table || shuffled || options_.scores_all_moves;
        if (turn.time_limit() || (turn.node_limit() && effort_differs)) return false;
        if (options_.takes_shortcuts() && effort_differs) return false;  // then even the value may differ
        // The first best move of a shuffled list is any best move, each equally likely.
        Tree<G> tree = new_tree(position, turn, options_.random_ties || shuffled ? Goal::all_best : Goal::one_best);
        const auto best = deepen<false>(tree, [] {});
        std::ranges::transform(turn.legal(), out.begin(), [&](Move move) {
            return best.contains(move) ? 1 / static_cast<double>(best.size()) : 0;
        });
        return !turn.stop_requested();
    }

private:
    G start() const {
        if constexpr (is_any_position<G>) return AnyPosition(*game_.rules);
        else return G{};
    }

    Tree<G> new_tree(const G& position, Turn& turn, Goal goal) {
        if (options_.table) table_.begin_search();
        return Tree<G>(position, options_, knowledge_, options_.table ? &table_ : nullptr, turn, goal);
    }

    template <bool Traced>
    Move play(const G& position, Turn& turn, const taikai_step_sink* sink) {
        const Goal best_only = options_.random_ties ? Goal::all_best : Goal::one_best;
        Tree<G> tree = new_tree(position, turn, options_.scores_all_moves ? Goal::all_values : best_only);
        tree.sink = sink;
        auto best = deepen<Traced>(tree, [&] {
            if (!options_.scores_all_moves) return;
            for (const Move move : turn.legal()) turn.report_score(move, tree.value_of(move) + 0.0);
        });
        if (best.size() == 1) return best.front();
        std::ranges::sort(best);  // so that the draw does not depend on the search order
        return turn.random().pick(best);
    }

    // Returns the best moves of the last finished round, and calls `after_round` after each.
    template <bool Traced, class Callback>
    MoveListFor<G> deepen(Tree<G>& tree, Callback after_round) {
        const bool budgeted = tree.turn.has_budget();
        const int wanted = options_.depth.value_or(budgeted ? to_end : game_.usual_depth);
        const int most_plies = most_plies_left(tree.root);
        const int most_moves = game_.has_pass ? most_plies / 2 : most_plies;
        // A depth that no game from here can outlast is no limit at all.
        const int last = wanted >= most_plies ? to_end : std::min(wanted, deepest_ply);
        const int first = options_.deepening.value_or(budgeted || options_.aspiration) ? 1 : last;
        // A depth that the user set is searched in full, even after a forced win is found.
        const bool may_stop_early = budgeted && !options_.depth;
        tree.symmetric_evaluation = symmetric_evaluation_;
        AnswerFor<G> answer;
        try {
            for (int plies = first;; ++plies) {
                const int depth = last == to_end && plies >= most_moves ? to_end : plies;
                const std::uint64_t nodes_before = tree.work.nodes;
                tree.begin_round(depth, answer.best.empty() ? no_move : answer.best.front());
                const AnswerFor<G> finished = round<Traced>(tree, answer);
                answer = finished;
                if (is_any_position<G> && last == to_end) finish_if_complete(tree, answer.value);
                report(tree, answer.value, wanted, tree.work.nodes - nodes_before);
                after_round();
                if (tree.depth == last || depth == deepest_ply) break;
                if (may_stop_early && report_if_decided(tree, answer.value)) break;
            }
        } catch (const OutOfBudget&) {
            if (answer.best.empty())
                answer.best.push_back(tree.best_moves.empty() ? tree.root_moves.front() : tree.best_moves.front());
        }
        // Lines that were too long from here may be short enough from a later position.
        if (tree.depth == to_end && tree.longest_line == deepest_ply) table_.forget();
        return answer.best;
    }

    template <bool Traced>
    AnswerFor<G> round(Tree<G>& tree, const AnswerFor<G>& previous) const {
        const bool has_guess = !previous.best.empty() && tree.depth != to_end;  // final scores are on another scale
        const Algorithm algorithm = tree.goal == Goal::all_values ? Algorithm::alphabeta : options_.algorithm;
        if (algorithm == Algorithm::mtdf) return mtdf<G, Traced>(tree, has_guess ? previous.value : 0);
        const bool aspires = options_.aspiration && has_guess && tree.goal != Goal::all_values;
        const auto search_root = [&](Window window) {
            const auto root = [&] { return Node<G, Traced>(tree, window, aspires ? TAIKAI_STEP_GUESSED : 0); };
            if (tree.takes_shortcuts()) return selective(root());
            if (algorithm == Algorithm::minimax) return minimax(root());
            return algorithm == Algorithm::pvs ? pvs(root()) : alphabeta(root());
        };
        const Value value = aspires ? aspiration(tree, previous.value, search_root) : search_root(tree.root_window());
        return {value, tree.best_moves};
    }

    // A round whose lines all ended before its depth was a search to the end, so its values move to that scale.
    static void finish_if_complete(Tree<G>& tree, Value& value) {
        if (tree.depth == to_end || (tree.doubts & doubt::horizon) != 0) return;
        tree.depth = to_end;
        value = without_bonus(value);
        if (tree.goal != Goal::all_values) return;
        for (Value& of_move : std::span(tree.move_values).first(tree.root_moves.size()))
            of_move = without_bonus(of_move);
    }

    void report(Tree<G>& tree, Value value, int wanted_depth, std::uint64_t visited) const {
        tree.work.flags = claims(tree, value);
        tree.turn.report_value(value + 0.0);
        tree.work.visited = visited;
        if (tree.depth != to_end) tree.turn.report_depth(tree.depth);
        else if (wanted_depth != to_end) tree.turn.report_depth(wanted_depth);
        else tree.turn.report_depth(game_.fills_cells ? tree.root.empties() : tree.longest_line);
    }

    std::uint32_t claims(const Tree<G>& tree, Value value) const {
        if ((tree.doubts & doubt::selective) != 0 || tree.takes_shortcuts()) return 0;
        if (tree.depth != to_end) return TAIKAI_MINIMAX;
        if (tree.doubts == 0) return TAIKAI_MINIMAX | TAIKAI_SOLVED | TAIKAI_TO_END;
        return value != 0 && win_is_final(tree) ? TAIKAI_SOLVED : 0;
    }

    // Whether more search could not change a forced win or loss. Its lines all end in the game's own wins, so no
    // evaluation and no drawn repeat has a part in it.
    bool win_is_final(const Tree<G>& tree) const {
        if (game_.max_score > 1 || tree.goal == Goal::all_values) return false;
        if (options_.shortest_win && game_.has_pass) return false;  // a longer line may yet fill fewer cells
        return (tree.doubts & doubt::scored_repeat) == 0;
    }

    // Where a win is just a win, a forced one ends the deepening.
    bool report_if_decided(Tree<G>& tree, Value value) const {
        if (std::abs(value) < win_bonus || !win_is_final(tree)) return false;
        if (options_.near_moves || tree.takes_shortcuts()) return true;
        tree.turn.report_value(without_bonus(value));
        tree.work.flags = TAIKAI_HAS_VALUE | TAIKAI_SOLVED;
        return true;
    }

    Options options_;
    Knowledge<G> knowledge_;
    GameFacts game_;
    bool symmetric_evaluation_ = true;
    Table table_;
};

}  // namespace taikai::search

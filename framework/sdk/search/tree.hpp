// What the nodes of one search share.
#pragma once

#include <taikai/sdk/search/budget.hpp>
#include <taikai/sdk/search/ordering.hpp>
#include <taikai/sdk/search/table.hpp>
#include <taikai/sdk/search/trail.hpp>

namespace taikai::search {

// Thrown when the budget is spent. It unwinds the search, so no half-searched node reaches the table.
struct OutOfBudget {};

// What the caller wants to know about the root's moves. Each costs more nodes than the one before.
enum class Goal : std::uint8_t { one_best, all_best, all_values };

// The outcome of a search from the root.
template <class List>
struct BasicAnswer {
    Value value = 0;
    List best;
};
using Answer = BasicAnswer<MoveList>;
template <PositionType G>
using AnswerFor = BasicAnswer<MoveListFor<G>>;

template <PositionType G>
struct Tree {
    Tree(const G& position, const Options& settings, const Knowledge<G>& known, Table* memory, Turn& this_turn,
         Goal wanted)
        : root(position),
          options(settings),
          knowledge(known),
          table(memory),
          turn(this_turn),
          work(this_turn.work()),
          budget(this_turn),
          ordering(settings, known, this_turn),
          goal(wanted) {
        if constexpr (is_any_position<G>) trail = Trail(position, this_turn);
    }

    // `previous_best` is the last round's move, or no_move.
    void begin_round(int plies, Move previous_best) {
        depth = plies;
        bonus = plies == to_end ? 0 : win_bonus;
        range = bonus + (options.shortest_win ? empty_cells(root) : max_score(root));
        step = plies == to_end ? 1 : knowledge.step;
        root_moves = root.moves();
        if constexpr (is_any_position<G>) {
            if (options.near_moves && goal != Goal::all_values) root_moves = root.likely_moves();
            if (root_moves.empty()) throw std::logic_error("the game lists no likely move, though it is not over");
            doubts = (options.near_moves ? doubt::selective : 0) | (trail.complete() ? 0 : doubt::scored_repeat);
            longest_line = 0;
        }
        ordering.sort(root_moves, root, 0, previous_best);
    }

    Key key(const G& position, [[maybe_unused]] int ply) const {
        if constexpr (is_any_position<G>) {
            // What may be repeated is part of the position, and is not mirrored with it.
            const std::uint64_t past = trail.digest(position, ply);
            const Key own =
                key_of(position, options.symmetry && past == 0 && (symmetric_evaluation || depth == to_end));
            return {mix(own.hash) ^ past, own.symmetry};  // a game's own hash may not be spread evenly
        } else {
            return key_of(position, options.symmetry);
        }
    }

    // Of one of root_moves. It is set only for Goal::all_values.
    Value& value_of(Move move) {
        return move_values[static_cast<std::size_t>(std::ranges::find(root_moves, move) - root_moves.begin())];
    }

    // A search to the end has no depth to shorten, and stays exact.
    bool takes_shortcuts() const { return options.takes_shortcuts() && depth != to_end; }
    void count(Counter counter) const { ++work.counters[static_cast<std::size_t>(counter)]; }

    Window root_window() const {
        if (!options.narrow_window || goal == Goal::all_values) return {};
        // A root that must find every best move may not cut off at the first perfect one.
        const Value edge = goal == Goal::all_best ? range + step : range;
        return {-edge, edge};
    }

    const G& root;
    const Options& options;
    const Knowledge<G>& knowledge;
    Table* table;  // null if there is none
    Turn& turn;
    taikai_work& work;
    Budget budget;
    Ordering<G> ordering;
    Goal goal;
    const taikai_step_sink* sink = nullptr;  // only traced nodes use it
    Trail trail;
    bool symmetric_evaluation = true;
    bool orders_perfectly = options.orders_by(Order::perfect);

    // Fixed for a round.
    int depth = to_end;
    Value bonus = 0;
    Value range = 0;  // every value lies from -range to range
    Value step = 1;
    MoveListFor<G> root_moves;

    // Written by the root as it goes.
    MoveListFor<G> best_moves;
    std::array<Value, MoveListFor<G>::capacity> move_values;

    // Of this round, and kept only for AnyPosition.
    Doubts doubts = 0;
    int longest_line = 0;
};

}  // namespace taikai::search

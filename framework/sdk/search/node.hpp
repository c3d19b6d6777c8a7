// One visit to a position. It does the bookkeeping that all the algorithms share (counters, budget,
// leaves, table, trace), so that each of them is left with only its own idea.
#pragma once

#include <taikai/sdk/search/perfect_order.hpp>

namespace taikai::search {

// Without `Traced`, no tracing code is compiled in.
template <PositionType G, bool Traced>
class Node {
public:
    // Enters the root.
    Node(Tree<G>& tree, Window window, std::uint32_t flags = 0)
        : tree_(tree), position_(tree.root), depth_(tree.depth), flags_(flags), window_(window) {
        if (tree_.budget.spent()) throw OutOfBudget{};
        tell(TAIKAI_STEP_ROUND, no_move, 0);
        count_entry(no_move);
        moves_ = tree_.root_moves;
        tree_.best_moves.clear();
        // The root is never looked up: a table hit would give its value but no move to play.
        if (tree_.table != nullptr) key_ = tree_.key(position_, 0);
        if constexpr (is_any_position<G>) link_.parents_doubts = &tree_.doubts;
        if (tree_.orders_perfectly) order_perfectly();
    }

    // Enters the position after `move`. The window is this node's; the child sees it negated, unless
    // the move earns another. Either way, negating what the child leaves with gives the move's value here.
    Node child(Move move, Value alpha, Value beta) { return Node(*this, move, {alpha, beta}, 0, 0); }
    Node child_again(Move move, Value alpha, Value beta) {
        return Node(*this, move, {alpha, beta}, 0, TAIKAI_STEP_RESEARCH);
    }
    // The same with `plies` less to search, which must not be more than there are. `flags` are for the trace.
    Node child_less_deep(Move move, Window window, int plies, std::uint32_t flags = 0) {
        return Node(*this, move, window, plies, plies > 0 ? flags | TAIKAI_STEP_REDUCED : flags);
    }

    // Whether the value is known without searching: a leaf, or a position that the table settles.
    bool settled() const { return (flags_ & (TAIKAI_STEP_LEAF | TAIKAI_STEP_TABLE_HIT)) != 0; }
    // In the order to try them.
    const MoveListFor<G>& moves() const { return moves_; }
    Value alpha() const { return window_.alpha; }
    Value beta() const { return window_.beta; }
    Value best() const { return best_; }
    // The width of a null window.
    Value step() const { return tree_.step; }
    int ply() const { return ply_; }
    // The plies still to search, or to_end.
    int depth() const { return depth_; }
    // How many moves have a value so far.
    std::size_t searched() const { return searched_; }
    const Tree<G>& tree() const { return tree_; }

    // Keeps the best value so far.
    void keep_best(Move move, Value value) {
        take(move, value);
        tell(TAIKAI_STEP_UPDATE, best_move_, best_);
    }

    // Keeps the best value so far, and raises alpha to it: anything less is of no interest now.
    void raise_alpha(Move move, Value value) {
        take(move, value);
        if (ply_ > 0 || tree_.goal == Goal::one_best) window_.alpha = std::max(window_.alpha, best_);
        // A value equal to alpha may be a mere bound. Just below the best value, a tie is exact.
        else if (tree_.goal == Goal::all_best) window_.alpha = std::max(window_.alpha, best_ - step());
        tell(TAIKAI_STEP_UPDATE, best_move_, best_);
    }

    // Notes a result that changes nothing, because the move is about to be searched again.
    void discard(Move move, Value value) {
        if constexpr (Traced) discarded_ = move;
        tell(TAIKAI_STEP_CHILD, move, value);
        if (best_move_ != no_move) tell(TAIKAI_STEP_UPDATE, best_move_, best_);
    }

    // Returns the best value. At or below the alpha that the node began with it is an upper bound on
    // the true value; at or above beta, a lower bound; in between, exact.
    Value leave() {
        if (!settled()) {
            if (best_ >= window_.beta) note_refutation();
            if (tree_.table != nullptr) store();
        }
        tell(TAIKAI_STEP_DONE, best_move_, best_);
        if constexpr (is_any_position<G>) {
            *link_.parents_doubts |= link_.doubts;
            if (link_.same_side) return -best_;
        }
        return best_;
    }

private:
    // How a node of any game is tied to its parent.
    struct Link {
        Doubts* parents_doubts = nullptr;
        Doubts doubts = 0;
        bool same_side = false;
    };
    struct NoLink {};

    Node(Node& parent, Move move, Window window, int reduction, std::uint32_t flags)
        : tree_(parent.tree_),
          position_(after(parent.position_, move)),
          ply_(parent.ply_ + 1),
          depth_(parent.depth_ == to_end ? to_end : parent.depth_ - 1 - reduction),
          flags_(Traced && move == parent.discarded_ ? flags | TAIKAI_STEP_RESEARCH : flags),
          window_(moves_again(parent.position_, position_) ? window : Window{-window.beta, -window.alpha}) {
        if (tree_.budget.spent()) throw OutOfBudget{};
        count_entry(move);
        if constexpr (is_any_position<G>) {
            link_ = {.parents_doubts = &parent.link_.doubts, .same_side = moves_again(parent.position_, position_)};
            tree_.longest_line = std::max(tree_.longest_line, ply_);
            if (!position_.is_over() && cut_short()) return;
        }
        if (position_.is_over())
            settle(final_value(position_, tree_.options.shortest_win, tree_.bonus), TAIKAI_STEP_LEAF);
        else if (depth_ == 0) settle(tree_.knowledge.evaluate(position_, tree_.work), TAIKAI_STEP_LEAF);
        else expand();
    }

    // Settles an unfinished position that is a repeat or too deep for the stack, and notes any doubt.
    bool cut_short() {
        if (const std::optional<int> score = tree_.trail.enter(position_, ply_)) {
            link_.doubts = *score == 0 ? doubt::drawn_repeat : doubt::scored_repeat;
            settle(ending_value(position_, *score, tree_.options.shortest_win, tree_.bonus), TAIKAI_STEP_LEAF);
        } else if (depth_ == 0) {
            link_.doubts = doubt::horizon;
        } else if (ply_ == deepest_ply) {
            link_.doubts = doubt::horizon;
            settle(0, TAIKAI_STEP_LEAF);  // among final scores, an evaluation would mean nothing
        }
        return settled();
    }

    void count_entry(Move move) const {
        ++tree_.work.nodes;
        if (std::uint64_t* by_ply = tree_.turn.raw().nodes_by_ply; by_ply != nullptr && ply_ < TAIKAI_MAX_PLY)
            ++by_ply[ply_];
        tell(TAIKAI_STEP_ENTER, move, 0);
    }

    void settle(Value value, std::uint32_t why) {
        best_ = value;
        flags_ |= why;
    }

    void expand() {
        const Move stored = tree_.table != nullptr ? look_up() : no_move;
        if (settled()) return;
        if constexpr (is_any_position<G>) {
            // Built in place: such a list is large.
            new (&moves_) GameMoves(tree_.options.near_moves ? position_.likely_moves() : position_.moves());
            if (moves_.empty()) throw std::logic_error("the game lists no move in a position that is not over");
        } else {
            std::construct_at(&moves_, position_.moves());
        }
        if (tree_.options.order.empty()) return;
        if (tree_.orders_perfectly) order_perfectly();
        else tree_.ordering.sort(moves_, position_, ply_, recalled_move(position_, moves_, stored, key_.symmetry));
    }

    void order_perfectly() {
        if (moves_.size() > 1)
            move_to_front(moves_, PerfectOrder<G>(tree_).first_move({position_, ply_, depth_}, window_));
    }

    // Settles the node or shrinks its window, if the table can. Returns the move that was best before, as stored.
    Move look_up() {
        key_ = tree_.key(position_, ply_);
        const Table::Entry* entry = tree_.table->find(key_.hash);
        if (entry == nullptr) return no_move;
        if (entry->depth == depth_) {
            if (entry->lower == entry->upper || entry->lower >= window_.beta)
                settle(entry->lower, TAIKAI_STEP_TABLE_HIT);
            else if (entry->upper <= window_.alpha) settle(entry->upper, TAIKAI_STEP_TABLE_HIT);
            else window_ = {std::max(window_.alpha, entry->lower), std::min(window_.beta, entry->upper)};
            first_alpha_ = window_.alpha;
            if (settled()) ++tree_.work.table_hits;
            if constexpr (is_any_position<G>) link_.doubts = entry->doubts;
        }
        return entry->move;
    }

    void store() const {
        Table::Entry& entry = tree_.table->claim(key_.hash);
        if (entry.depth > depth_ && tree_.takes_shortcuts()) return;  // a probe must not wipe out a deep result
        if (entry.depth != depth_) {
            entry.lower = -tree_.range;
            entry.upper = tree_.range;
            entry.depth = static_cast<std::int16_t>(depth_);
            entry.doubts = 0;
            entry.effort = static_cast<std::uint8_t>(plies_below());
        }
        if constexpr (is_any_position<G>) entry.doubts |= link_.doubts;
        if (best_ < window_.beta) entry.upper = best_;
        if (best_ <= first_alpha_) return;  // every move failed low, so none is known to be best
        entry.lower = best_;
        entry.move = stored_move(position_, best_move_, key_.symmetry);
    }

    void take(Move move, Value value) {
        tell(TAIKAI_STEP_CHILD, move, value);
        ++searched_;
        if (ply_ == 0) take_at_root(move, value);
        if (value <= best_) return;
        best_ = value;
        best_move_ = move;
    }

    void take_at_root(Move move, Value value) const {
        if (tree_.goal == Goal::all_values) tree_.value_of(move) = value;
        if (value > best_) tree_.best_moves.clear();
        const bool keeps_ties =
            tree_.goal == Goal::all_best || (tree_.goal == Goal::all_values && tree_.options.random_ties);
        if (value > best_ || (value == best_ && keeps_ties)) tree_.best_moves.push_back(move);
    }

    void note_refutation() {
        if (!tree_.options.order.empty()) tree_.ordering.reward(position_, best_move_, ply_, plies_below());
        if (searched_ == moves_.size()) return;
        flags_ |= TAIKAI_STEP_CUTOFF;
        ++tree_.work.cutoffs;
        tree_.work.first_move_cutoffs += searched_ == 1 ? 1 : 0;
        tree_.work.skipped_moves += moves_.size() - searched_;
    }

    // It fits a byte.
    int plies_below() const {
        if constexpr (is_any_position<G>) {
            constexpr int most = std::numeric_limits<std::uint8_t>::max();
            if (depth_ != to_end) return std::min(depth_, most);
            const bool counts_down = (position_.game().flags & TAIKAI_GAME_FILLS_CELLS) != 0;
            return std::clamp(counts_down ? position_.empties() : most - ply_, 1, most);
        } else {
            return depth_ == to_end ? position_.empties() : depth_;
        }
    }

    void tell([[maybe_unused]] std::uint32_t phase, [[maybe_unused]] Move move, [[maybe_unused]] Value value) const {
        if constexpr (Traced) {
            // Adding zero turns the -0 of a negated draw into 0.
            const taikai_step step{sizeof(taikai_step),
                                   phase,
                                   flags_,
                                   static_cast<std::uint32_t>(ply_),
                                   depth_,
                                   move,
                                   window_.alpha + 0.0,
                                   window_.beta + 0.0,
                                   value + 0.0};
            tree_.sink->step(tree_.sink->host, &step);
        }
    }

    Tree<G>& tree_;
    G position_;
    int ply_ = 0;
    int depth_;
    std::uint32_t flags_ = 0;
    Move best_move_ = no_move;
    Move discarded_ = no_move;  // kept only for the trace
    Window window_;
    Value first_alpha_ = window_.alpha;
    Value best_ = -infinity;
    std::size_t searched_ = 0;
    Key key_;
    [[no_unique_address]] std::conditional_t<is_any_position<G>, Link, NoLink> link_;
    MoveListFor<G> moves_;
};

}  // namespace taikai::search

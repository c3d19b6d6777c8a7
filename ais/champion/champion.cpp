#include "champion.hpp"

#include <taikai/sdk/search/ordering.hpp>

namespace taikai::champion {
namespace {

// The last plies are quicker to play out than to evaluate.
constexpr int plies_skipped_to_end = 6;
// Each is more careful than the last, and then comes the proof.
constexpr int rounds_to_end = 4;

constexpr std::uint64_t nodes_for_a_short_proof = 50'000;
constexpr int first_window = disc;

}  // namespace

Champion::Champion(const network::Weights& weights, const Settings& settings) : aspiration_(settings.aspiration) {
    const solver::EngineSetup common{meter, settings.table_bytes, settings.use_vectors, weights};
    solver_ = solver::make_engine(Othello{}, common);
    midgame_ = make_midgame({common, *solver_, settings.selectivity, shortcuts});
    new_game();
}

// Calls `round` with the plies of each round after the first, and whether that one is to be a proof.
template <class Round>
void Champion::deepen(int max_depth, const GoesOn& goes_on, Round round) {
    const int empties = root_.empties();
    const bool needs_no_run_up = empties <= always_solved && meter.has_left(nodes_for_a_short_proof);
    try {
        if (is_timed) {
            midgame_->touch_table();
            solver_->touch_tables();
        }
        for (int depth = 2; depth <= max_depth && (!goes_on || goes_on()); ++depth) {
            const int surplus = depth + plies_skipped_to_end - empties;
            if (surplus >= rounds_to_end || needs_no_run_up) return round(empties, true);
            round(surplus >= 0 ? empties + surplus : depth, false);
        }
    } catch (const solver::OutOfBudget&) {
        return;
    }
}

Choice Champion::choose(const Othello& position, int max_depth, const GoesOn& goes_on) {
    prepare(position);
    rank_at_a_glance();
    deepen(max_depth, goes_on, [this](int plies, bool is_proof) {
        const std::uint64_t nodes_before = meter.nodes;
        if (is_proof) prove();
        else search_round(plies);
        choice_.depth = std::min(plies, root_.empties());
        choice_.to_end = plies >= root_.empties();
        choice_.solved = is_proof;
        choice_.round_nodes = meter.nodes - nodes_before;
    });
    return choice_;
}

Scores Champion::scores(const Othello& position, int max_depth, const GoesOn& goes_on) {
    prepare(position);
    Scores scores{values_at_a_glance()};
    deepen(max_depth, goes_on, [&](int plies, bool is_proof) {
        std::vector<int> values;
        for (const Move move : moves_) {
            const Othello next = after(root_, move);
            if (is_proof) values.push_back(-disc * solver_->value(next));
            else values.push_back(-midgame_->value(next, plies - 1, -infinity, infinity));
        }
        scores = {std::move(values), std::min(plies, root_.empties()), is_proof};
    });
    return scores;
}

void Champion::prepare(const Othello& position) {
    root_ = position;
    moves_ = position.moves();
    solver_->forget(position);
    midgame_->start_move(position);
}

// The first round only evaluates, so it finishes under any budget.
std::vector<int> Champion::values_at_a_glance() {
    ++meter.nodes;
    std::vector<int> values;
    values.reserve(moves_.size());
    for (const Move move : moves_) values.push_back(-midgame_->evaluation(after(root_, move)));
    return values;
}

void Champion::rank_at_a_glance() {
    const std::vector<int> values = values_at_a_glance();
    std::array<int, 64> by_square{};
    for (std::size_t i = 0; i < values.size(); ++i) by_square[static_cast<std::size_t>(moves_[i])] = values[i];
    std::ranges::sort(moves_, {},
                      [&](Move move) { return std::pair(-by_square[static_cast<std::size_t>(move)], move); });
    choice_ = {.move = moves_.front(), .value = std::ranges::max(values), .depth = 1, .round_nodes = 1};
}

// Aspiration: the value is expected near the last round's, and the window widens on the side where it is not.
void Champion::search_round(int depth) {
    int width = aspiration_ && depth > 3 ? first_window : 2 * infinity;
    int alpha = std::max(choice_.value - width, -infinity);
    int beta = std::min(choice_.value + width, infinity);
    for (;; width *= 2) {
        const int value = search_moves(depth, alpha, beta);
        if (value <= alpha) alpha = std::max(value - width, -infinity);
        else if (value >= beta) beta = std::min(value + width, infinity);
        else return;
        ++shortcuts.window_misses;
    }
}

int Champion::search_moves(int depth, int alpha, int beta) {
    meter.enter();
    int best = -infinity;
    for (const Move move : MoveList(moves_)) {
        const Othello next = after(root_, move);
        const bool first = best == -infinity;
        int value = first ? alpha + 1 : -midgame_->value(next, depth - 1, -alpha - 1, -alpha);
        if (value > alpha && value < beta) {
            if (!first) prefer(move, value);  // in case the time runs out now
            value = -midgame_->value(next, depth - 1, -beta, -alpha);
        }
        best = std::max(best, value);
        if (value <= alpha) continue;
        prefer(move, value);
        alpha = value;
        if (value >= beta) break;
    }
    return best;
}

// Each later move need only be shown to be no better, so even half a proof can mend the choice.
void Champion::prove() {
    meter.enter();
    int best = -Othello::max_score - 2;
    for (const Move move : MoveList(moves_)) {
        const Position next = after(root_, move);
        solver::Bounds reply{-Othello::max_score, Othello::max_score};
        reply.ask(*solver_, next, -best - 1);
        if (reply.lower >= -best) continue;
        best = -reply.close_in(*solver_, next, -choice_.value / disc);
        prefer(move, best * disc);
    }
}

void Champion::prefer(Move move, int value) {
    search::move_to_front(moves_, move);
    choice_.move = move;
    choice_.value = value;
}

}  // namespace taikai::champion

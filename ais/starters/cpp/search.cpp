// A whole search: alpha-beta, one ply deeper at a time until it reaches `depth` or must stop.
#include <algorithm>

#include <taikai/sdk/ai.hpp>

namespace {

using taikai::Move;
using taikai::Turn;

constexpr int infinity = 1'000'000'000;

// How good a position is for the side to move. This is the first thing to improve.
int evaluate(const auto& position) {
    if (position.is_over()) return 1000 * position.final_score();
    return std::min(static_cast<int>(position.moves().size()), 999);
}

int search(const auto& position, int depth, int alpha, int beta, Turn& turn);

// What a move is worth to its player. The next position's value is the opponent's, unless the move earns another.
int move_value(const auto& position, Move move, int depth, int alpha, int beta, Turn& turn) {
    const auto next = taikai::after(position, move);
    if (next.side() == position.side()) return search(next, depth - 1, alpha, beta, turn);
    return -search(next, depth - 1, -beta, -alpha, turn);
}

// The value for the side to move. It is worthless once turn.should_stop() is true.
int search(const auto& position, int depth, int alpha, int beta, Turn& turn) {
    ++turn.work().nodes;
    if (depth == 0 || position.is_over()) return evaluate(position);
    int searched = 0;
    for (const Move move : position.moves()) {
        if (turn.should_stop()) break;
        if (alpha >= beta) {  // the opponent will avoid this position, so its other moves do not matter
            ++turn.work().cutoffs;
            if (searched == 1) ++turn.work().first_move_cutoffs;
            break;
        }
        ++searched;
        alpha = std::max(alpha, move_value(position, move, depth, alpha, beta, turn));
    }
    return alpha;
}

class Bot {
public:
    // With this, `const auto&` plays every game. For one built-in game, remove it and write `const taikai::Othello&`,
    // `Connect4` or `TicTacToe`.
    static constexpr bool plays_any_game = true;

    explicit Bot(const taikai::Params& params)
        : depth_(params.has("depth") ? static_cast<int>(params.integer("depth")) : 0) {}

    Move choose(const auto& position, Turn& turn) const {
        auto moves = position.moves();
        turn.random().shuffle(moves);  // so that equal moves take turns
        Move chosen = moves.front();
        const int usual_depth = moves.size() > 64 ? 2 : 4;
        for (int depth = 1; depth <= (depth_ > 0 ? depth_ : usual_depth); ++depth) {
            const std::uint64_t earlier_nodes = turn.work().nodes++;
            Move best = chosen;
            int alpha = -infinity;
            for (const Move move : moves) {
                const int value = move_value(position, move, depth, alpha, infinity, turn);
                if (turn.should_stop()) return chosen;
                if (value > alpha) best = move;
                alpha = std::max(alpha, value);
            }
            chosen = best;
            // With these, the report can say how much of the tree was pruned.
            turn.work().visited = turn.work().nodes - earlier_nodes;
            turn.report_depth(depth);
            turn.report_value(alpha);
        }
        return chosen;
    }

private:
    int depth_;
};

}  // namespace

TAIKAI_EXPORT(taikai::ai<Bot>({.name = "@name@",
                               .description = "Alpha-beta that keeps its options open",
                               .kind = taikai::Kind::search,
                               .params = {
                                   taikai::param::integer("depth", nullptr, 1, 64,
                                                          "Plies to look ahead. Default: 4, or 2 among many moves")}}))

// A user's own traced search, without the SDK's templates. It fails hard and tells no rounds, unlike them.
#include <algorithm>
#include <limits>

#include <taikai/sdk/ai.hpp>

namespace {

using taikai::Move;
using taikai::TicTacToe;

// A terse one tells only that it enters and leaves a node.
template <bool IsTerse>
class Textbook {
public:
    Move choose(const TicTacToe& position, taikai::Turn& /*turn*/) { return solve(position, nullptr); }
    Move trace(const TicTacToe& position, taikai::Turn& /*turn*/, const taikai_step_sink& sink) {
        return solve(position, &sink);
    }

private:
    Move solve(const TicTacToe& position, const taikai_step_sink* sink) {
        constexpr double infinity = std::numeric_limits<double>::infinity();
        sink_ = sink;
        search(position, taikai::no_move, 0, -infinity, infinity);
        return chosen_;
    }

    double search(const TicTacToe& position, Move last, std::uint32_t ply, double alpha, double beta) {
        const auto tell = [&](std::uint32_t phase, Move move, double value, std::uint32_t flags = 0) {
            const taikai_step step{sizeof(taikai_step), phase, flags, ply, -1, move, alpha, beta, value};
            const bool is_told = !IsTerse || phase == TAIKAI_STEP_ENTER || phase == TAIKAI_STEP_DONE;
            if (sink_ != nullptr && is_told) sink_->step(sink_->host, &step);
            return value;
        };
        tell(TAIKAI_STEP_ENTER, last, 0);
        if (position.is_over())
            return tell(TAIKAI_STEP_DONE, taikai::no_move, position.final_score(), TAIKAI_STEP_LEAF);
        const auto moves = position.moves();
        const Move last_move = moves[moves.size() - 1];
        Move best = moves.front();
        for (const Move move : moves) {
            const double value = -search(after(position, move), move, ply + 1, -beta, -alpha);
            tell(TAIKAI_STEP_CHILD, move, value);
            if (value > alpha) best = move;
            alpha = std::min(std::max(alpha, value), beta);
            tell(TAIKAI_STEP_UPDATE, best, alpha);
            if (alpha >= beta) return tell(TAIKAI_STEP_DONE, best, beta, move == last_move ? 0 : TAIKAI_STEP_CUTOFF);
        }
        if (ply == 0) chosen_ = best;
        return tell(TAIKAI_STEP_DONE, best, alpha);
    }

    const taikai_step_sink* sink_ = nullptr;
    Move chosen_ = taikai::no_move;
};

}  // namespace

TAIKAI_EXPORT(taikai::ai<Textbook<false>>({.name = "textbook", .kind = taikai::Kind::search}),
              taikai::ai<Textbook<true>>({.name = "terse", .kind = taikai::Kind::search}))

// Tic-tac-toe is small enough for plain alpha-beta.
#include "engine.hpp"

namespace taikai::solver {
namespace {

class TicTacToeEngine final : public Engine {
public:
    explicit TicTacToeEngine(Meter& meter) : meter_(meter) {}

    void forget(const Position& /*root*/) override {}
    int probe(const Position& position, int alpha) override {
        return search(position.as<TicTacToe>(), TicTacToe::max_plies, alpha, alpha + 1);
    }
    int value(const Position& position) override {
        return search(position.as<TicTacToe>(), TicTacToe::max_plies, -1, 1);
    }
    Move known_move(const Position& /*position*/) override { return no_move; }
    double estimate(const Position& position, int depth, double /*beta*/) override {
        return depth == 0 ? position.as<TicTacToe>().final_score() : search(position.as<TicTacToe>(), depth, -1, 1);
    }

private:
    int search(const TicTacToe& position, int depth, int alpha, int beta) {
        meter_.enter();
        if (depth == 0 || position.is_over()) return position.final_score();
        int best = -1;
        int searched = 0;
        for (const Move move : position.moves()) {
            best = std::max(best, -search(after(position, move), depth - 1, -beta, -std::max(alpha, best)));
            ++searched;
            if (best >= beta) break;
        }
        meter_.failed_high(searched, position.empties());
        return best;
    }

    Meter& meter_;
};

}  // namespace

std::unique_ptr<Engine> make_engine(const TicTacToe& /*game*/, const EngineSetup& setup) {
    return std::make_unique<TicTacToeEngine>(setup.meter);
}

}  // namespace taikai::solver

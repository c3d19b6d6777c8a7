#include "../engine.hpp"

#include "search.hpp"

namespace taikai::solver {
namespace reversi {
namespace {

template <class Cpu>
class OthelloEngine final : public Engine {
public:
    explicit OthelloEngine(const EngineSetup& setup)
        : search_(setup.table_bytes, setup.meter, setup.weights), lookahead_(setup.meter, {setup.weights}) {}

    void forget(const Position& root) override { search_.forget(root.empties()); }
    void touch_tables() override { search_.touch_tables(); }

    int probe(const Position& position, int alpha) override { return search_.probe(board_of(position), alpha); }

    int value(const Position& position) override {
        const int depth = std::clamp(position.empties() / 2 - 5, 0, 10);
        const double guess = estimate(position, depth, Othello::max_score);
        // Scores are even, so every question is about an odd threshold.
        return Bounds{-Othello::max_score, Othello::max_score}.close_in(*this, position,
                                                                        static_cast<int>(guess / 2) * 2 - 1);
    }

    Move known_move(const Position& position) override {
        const Entry entry = search_.known(board_of(position));
        return entry.move == Entry::no_move ? no_move : entry.move;
    }

    double estimate(const Position& position, int depth, double beta) override {
        return lookahead_.points(board_of(position), depth, beta);
    }

private:
    static Board<Cpu> board_of(const Position& position) {
        return {position.as<Othello>().mine, position.as<Othello>().theirs};
    }

    Search<Cpu> search_;
    Lookahead<Cpu, Board<Cpu>, Evaluation<Cpu>> lookahead_;
};

}  // namespace
}  // namespace reversi

std::unique_ptr<Engine> make_engine(const Othello& /*game*/, const EngineSetup& setup) {
    if (setup.use_vectors) return std::make_unique<reversi::OthelloEngine<VectorCpu>>(setup);
    return std::make_unique<reversi::OthelloEngine<BaselineCpu>>(setup);
}

}  // namespace taikai::solver

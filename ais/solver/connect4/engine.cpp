#include "../engine.hpp"

#include <optional>

#include "../lookahead.hpp"
#include "search.hpp"

namespace taikai::solver {
namespace four {
namespace {

Board board_of(const Position& position) {
    const auto& game = position.as<Connect4>();
    return Board::from(game.mine, game.mine | game.theirs);
}

// The value of the positions that a Board cannot stand for: those that are over or are won with the next stone.
std::optional<int> plain_value(const Position& position) {
    const auto& game = position.as<Connect4>();
    if (game.is_over()) return game.final_score() * win_at_once(game.empties() + 1);
    if ((completions(game.mine) & game.playable()) != 0) return win_at_once(game.empties());
    return std::nullopt;
}

template <class Cpu>
class Connect4Engine final : public Engine {
public:
    explicit Connect4Engine(const EngineSetup& setup)
        : meter_(setup.meter), search_(setup.table_bytes, setup.meter), lookahead_(setup.meter) {}

    void forget(const Position& root) override { search_.forget(root.empties()); }
    void touch_tables() override { search_.touch_tables(); }

    int probe(const Position& position, int alpha) override {
        const std::optional<int> plain = plain_value(position);
        if (!plain) return search_.probe(board_of(position), alpha, position.empties());
        meter_.enter();
        return *plain;
    }

    int value(const Position& position) override {
        const int most = win_at_once(position.empties() + 1);
        Bounds bounds{-most, most};
        // Asking about a high score is a shallow search, since only a quick win reaches it. So look for those first.
        for (int score = most - 4; score >= 5; score -= 3) {
            bounds.ask(*this, position, score);
            bounds.ask(*this, position, -score - 1);
        }
        return bounds.close_in(*this, position, 0);
    }

    Move known_move(const Position& position) override {
        const Entry entry = search_.known(board_of(position));
        return entry.move == Entry::no_move ? no_move : entry.move / 7;
    }

    double estimate(const Position& position, int depth, double beta) override {
        const std::optional<int> plain = plain_value(position);
        return plain ? *plain : lookahead_.points(board_of(position), depth, beta);
    }

private:
    Meter& meter_;
    Search<Cpu> search_;
    Lookahead<Cpu, Board, Evaluation> lookahead_;
};

}  // namespace
}  // namespace four

std::unique_ptr<Engine> make_engine(const Connect4& /*game*/, const EngineSetup& setup) {
    if (setup.use_vectors) return std::make_unique<four::Connect4Engine<VectorCpu>>(setup);
    return std::make_unique<four::Connect4Engine<BaselineCpu>>(setup);
}

}  // namespace taikai::solver

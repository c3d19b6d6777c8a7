// Chooses a move: it searches deeper and deeper, then to the end of the game with shortcuts, and last without any.
#pragma once

#include <functional>
#include <vector>

#include "midgame.hpp"

namespace taikai::champion {

// With so few empty squares a proof takes some hundredths of a millisecond, so it needs no run-up.
inline constexpr int always_solved = 10;

struct Settings {
    Selectivity selectivity;
    bool aspiration = false;                         // beside ProbCut, an SPRT found it worth nothing
    std::size_t table_bytes = std::size_t{8} << 20;  // for the search and for the solver, each
    bool use_vectors = cpu::has_avx2;
};

// What the rounds so far have found.
struct Choice {
    Move move = no_move;
    int value = 0;  // in 64ths of a disc
    int depth = 0;
    bool to_end = false;
    bool solved = false;
    std::uint64_t round_nodes = 0;  // of the last finished round
};

struct Scores {
    std::vector<int> values;  // in the order of the legal moves
    int depth = 1;
    bool solved = false;
};

class Champion {
public:
    // After each round, it says whether to start another.
    using GoesOn = std::function<bool()>;

    Champion(const network::Weights& weights, const Settings& settings);
    Champion(const Champion&) = delete;
    Champion& operator=(const Champion&) = delete;

    void new_game() { midgame_->forget(); }

    // The position must have a real move. When the meter's budget ends a round, the best move so far is chosen.
    Choice choose(const Othello& position, int max_depth, const GoesOn& goes_on = {});
    // The same for every move, which takes several times as long.
    Scores scores(const Othello& position, int max_depth, const GoesOn& goes_on = {});

    solver::Meter meter;
    Shortcuts shortcuts;
    bool is_timed = false;

private:
    void prepare(const Othello& position);
    template <class Round>
    void deepen(int max_depth, const GoesOn& goes_on, Round round);
    std::vector<int> values_at_a_glance();
    void rank_at_a_glance();
    void search_round(int depth);
    int search_moves(int depth, int alpha, int beta);
    void prove();
    void prefer(Move move, int value);

    bool aspiration_;
    std::unique_ptr<solver::Engine> solver_;
    std::unique_ptr<Midgame> midgame_;
    Othello root_;
    MoveList moves_;  // the best so far is first
    Choice choice_;
};

}  // namespace taikai::champion

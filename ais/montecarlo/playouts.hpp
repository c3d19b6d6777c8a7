// The playouts of flat Monte Carlo, which takes its moves in turn.
#pragma once

#include <taikai/sdk/mcts/playout.hpp>

#include "othello_games.hpp"

namespace taikai::montecarlo {

template <PositionType G>
class Playouts {
public:
    Playouts(const G& /*root*/, const auto& /*candidates*/, std::uint64_t seed) : random_(seed) {}

    int next(const G& start) { return mcts::playout(start, random_); }

private:
    Random random_;
};

#ifdef TAIKAI_X86_64
// Plays several games at once, ahead of being asked. They are the very games that it would play one by one, so a seed
// gives the same move on every CPU.
template <>
class Playouts<Othello> {
public:
    Playouts(const Othello& root, const auto& candidates, std::uint64_t seed) : random_(seed) {
        for (const auto& candidate : candidates) starts_[start_count_++] = after(root, candidate.move);
    }

    // `start` must be the position after the next candidate's move.
    int next(const Othello& start) {
        if (!cpu::has_avx2) return mcts::playout(start, random_);
        if (told_ == played_) play_ahead();
        return results_[told_++];
    }

private:
    // A game draws one random number a move, and nearly every game fills the board. That tells where in the stream
    // each of the next games begins. After one that ends early, those that were guessed wrong are played again.
    [[gnu::noinline]] void play_ahead() {
        OthelloGames games;
        const auto draws = static_cast<std::uint64_t>(starts_[0].empties());
        for (std::size_t game = 0; game < OthelloGames::count; ++game)
            games.set(game, starts_[(next_start_ + game) % start_count_], random_.skipping(game * draws));
        games.play_out();

        told_ = played_ = 0;
        for (bool is_in_step = true; is_in_step && played_ < OthelloGames::count; ++played_) {
            const Othello end = games.position(played_);
            results_[played_] = mcts::result(end);
            random_ = random_.skipping(draws - static_cast<std::uint64_t>(end.empties()));
            is_in_step = end.empties() == 0;
        }
        next_start_ = (next_start_ + played_) % start_count_;
    }

    Random random_;
    std::array<Othello, Othello::max_moves> starts_;
    std::size_t start_count_ = 0;
    std::size_t next_start_ = 0;
    std::array<int, OthelloGames::count> results_{};
    std::size_t played_ = 0;
    std::size_t told_ = 0;
};
#endif

}  // namespace taikai::montecarlo

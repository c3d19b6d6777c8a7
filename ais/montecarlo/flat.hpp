// Flat Monte Carlo: the moves share the playouts equally, and the best average wins.
#pragma once

#include <taikai/sdk/ai.hpp>
#include <taikai/sdk/mcts/past.hpp>
#include <taikai/sdk/search/budget.hpp>
#include <taikai/sdk/search/value.hpp>

#include "playouts.hpp"

namespace taikai::montecarlo {

template <PositionType G>
class Flat {
public:
    static constexpr bool plays_any_game = true;

    explicit Flat(const Params& params) : playouts_(params.integer("playouts")) {}

    Move choose(const G& position, Turn& turn) {
        run(position, turn);
        // The trials were shuffled, so the first of equals is a random one.
        const Candidate& best = *std::ranges::max_element(candidates_, {}, &Candidate::rank);
        if (best.playouts > 0) turn.report_value(best.mean());
        for (const Candidate& each : candidates_)
            if (each.playouts > 0) turn.report_score(each.move, each.mean());
        return best.move;
    }

    // False if there were not enough playouts to try every move.
    bool scores(const G& position, Turn& turn, std::span<double> out) {
        run(position, turn);
        if (candidates_.back().playouts == 0) return false;
        std::ranges::transform(turn.legal(), out.begin(), [&](Move move) {
            return std::ranges::find(candidates_, move, &Candidate::move)->mean();
        });
        return true;
    }

private:
    struct Candidate {
        Move move = no_move;
        std::int64_t playouts = 0;
        std::int64_t total = 0;

        double mean() const { return static_cast<double>(total) / static_cast<double>(playouts); }
        double rank() const { return playouts > 0 ? mean() : -2; }
    };

    void run(const G& position, Turn& turn) {
        candidates_.clear();
        for (const Move move : turn.legal()) candidates_.push_back({.move = move});
        turn.random().shuffle(candidates_);
        search::Budget budget(turn);
        mcts::Past<G> past(position, turn);
        mcts::count_node(turn, 0);
        cpu::accelerated([&] {
            Playouts<G> playouts(position, candidates_, turn.random()());
            std::size_t next = 0;
            for (std::int64_t done = 0; done < playouts_ && !budget.spent(); ++done) {
                Candidate& candidate = candidates_[next];
                next = next + 1 == candidates_.size() ? 0 : next + 1;
                mcts::count_node(turn, 1);
                const G child = after(position, candidate.move);
                past.return_to_root();
                const std::optional<int> repeated = past.add(child);
                const int outcome = repeated ? *repeated : playouts.next(child);
                candidate.total += search::moves_again(position, child) ? outcome : -outcome;
                ++candidate.playouts;
                ++turn.work().playouts;
            }
        });
    }

    std::int64_t playouts_;
    std::vector<Candidate> candidates_;
};

}  // namespace taikai::montecarlo

// Othello AIs that look no further than their own move.
#pragma once

#include <taikai/sdk/ai.hpp>
#include <taikai/sdk/search/othello_eval.hpp>

#include "weights_file.hpp"

namespace taikai::rules {

struct Greedy {
    static int score(const Othello& position, Move move) { return std::popcount(position.flips(move)); }
};

struct Corners {
    static int score(const Othello& position, Move move) {
        using namespace search::othello;
        if ((bit(move) & corners) != 0) return 1;
        return (bit(move) & surroundings(corners & position.empty_cells())) != 0 ? -1 : 0;
    }
};

struct Mobility {
    static int score(const Othello& position, Move move) { return -std::popcount(after(position, move).playable()); }
};

class SquareWeights {
public:
    explicit SquareWeights(const Params& params) {
        if (params.has("file")) values_ = read_weights(params.text("file"));
        else std::ranges::copy(search::othello::square_values, values_.begin());
    }

    double score(const Othello& /*position*/, Move move) const { return values_[static_cast<std::size_t>(move)]; }

private:
    SquareValues values_{};
};

}  // namespace taikai::rules

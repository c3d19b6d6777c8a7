#pragma once

#include <vector>

#include <taikai/sdk/random.hpp>
#include <taikai/stats/sample.hpp>

namespace taikai::test {

using Counts = std::vector<std::uint64_t>;

// The chances of a loss, a draw and a win for a player who leads by `elo`.
inline std::vector<double> game_chances(double elo, double draws) {
    const double score = expected_score(elo);
    return {1 - score - draws / 2, draws, score - draws / 2};
}

// The same for pairs of games from an opening that adds `bias` to the score of one seat.
inline std::vector<double> pair_chances(double elo, double draws, double bias) {
    const std::vector<double> game = game_chances(elo, draws);
    const std::vector<double> favoured{game[0] - bias, draws, game[2] + bias};
    const std::vector<double> hampered{game[0] + bias, draws, game[2] - bias};
    std::vector<double> chances(5);
    for (std::size_t i = 0; i < 3; ++i)
        for (std::size_t j = 0; j < 3; ++j) chances[i + j] += favoured[i] * hampered[j];
    return chances;
}

inline void add_samples(Counts& counts, const std::vector<double>& chances, std::uint64_t samples, Random& random) {
    counts.resize(chances.size());
    for (std::uint64_t sample = 0; sample < samples; ++sample) {
        std::size_t outcome = 0;
        for (double left = random.unit(); outcome + 1 < chances.size() && left >= chances[outcome]; ++outcome)
            left -= chances[outcome];
        ++counts[outcome];
    }
}

// Every list of `size` counts drawn from `values`.
inline std::vector<Counts> all_counts(std::size_t size, const Counts& values) {
    std::vector<Counts> lists{{}};
    for (std::size_t i = 0; i < size; ++i) {
        std::vector<Counts> longer;
        for (const Counts& list : lists)
            for (const std::uint64_t value : values) longer.emplace_back(list).push_back(value);
        lists = longer;
    }
    return lists;
}

}  // namespace taikai::test

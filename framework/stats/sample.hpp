// What the statistics of a match have in common.
#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <span>

namespace taikai {

// Losses, draws and wins; or, where two games share an opening, pairs of games from 0 to 4 half points.
using MatchCounts = std::span<const std::uint64_t>;

inline constexpr double z_95 = 1.959963984540054;
inline constexpr double elo_per_logit = 400 / std::numbers::ln10;
inline constexpr double normalized_elo_scale = 2 * elo_per_logit;

inline double games_per_sample(MatchCounts counts) { return static_cast<double>(counts.size() - 1) / 2; }

// From 0 for the worst of `outcomes` to 1 for the best.
inline double sample_score(std::size_t outcome, std::size_t outcomes) {
    return static_cast<double>(outcome) / static_cast<double>(outcomes - 1);
}

inline double expected_score(double elo) { return 1 / (1 + std::exp(-elo / elo_per_logit)); }

// `score` must lie strictly between 0 and 1.
inline double elo_of_score(double score) { return elo_per_logit * std::log(score / (1 - score)); }

}  // namespace taikai

#include <algorithm>

#include <taikai/stats/match.hpp>

namespace taikai {
namespace {

// With fewer, even a clean sweep happens between equals more than one time in twenty.
constexpr double fewest_uneven_samples = 6;

double normal_cdf(double x) { return std::erfc(-x / std::numbers::sqrt2) / 2; }

std::optional<double> finite_elo(double score) {
    return score > 0 && score < 1 ? std::optional(elo_of_score(score)) : std::nullopt;
}

Rate score_interval(const Moments& seen) {
    const double mean = seen.mean;
    if (seen.variance == 0) {
        // Results that never came up may still have this share, and be the worst or the best there are.
        const double unseen = wilson_rate(0, seen.samples).high;
        return {.value = mean, .low = mean * (1 - unseen), .high = mean + (1 - mean) * unseen};
    }
    const double reach = z_95 * std::sqrt(seen.variance / seen.samples);
    const bool passes_zero = mean - reach <= 0;
    const bool passes_one = mean + reach >= 1;
    if (!passes_zero && !passes_one) return {.value = mean, .low = mean - reach, .high = mean + reach};
    Rate bound = wilson_rate(mean, seen.samples);
    if (!passes_zero) bound.high = 1;
    if (!passes_one) bound.low = 0;
    return bound;
}

double likelihood_of_superiority(const Moments& seen) {
    const double lead = seen.mean - 0.5;
    if (lead == 0) return 0.5;
    // Without any spread to go by, take the spread that equal players would need to show this lead.
    const double variance = seen.variance > 0 ? seen.variance : lead * lead;
    return normal_cdf(lead / std::sqrt(variance / seen.samples));
}

}  // namespace

Moments moments_of(MatchCounts counts) {
    Moments seen;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        seen.samples += static_cast<double>(counts[i]);
        seen.mean += static_cast<double>(counts[i]) * sample_score(i, counts.size());
    }
    if (seen.samples == 0) return seen;
    seen.mean /= seen.samples;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        const double deviation = sample_score(i, counts.size()) - seen.mean;
        seen.variance += static_cast<double>(counts[i]) / seen.samples * deviation * deviation;
    }
    return seen;
}

MatchStatistics match_statistics(MatchCounts counts, double independence) {
    Moments seen = moments_of(counts);
    if (seen.samples == 0) return {};
    const double uneven = (seen.samples - static_cast<double>(counts[counts.size() / 2])) * independence;
    seen.samples = std::max(seen.samples * independence, 1.0);

    const Rate score = score_interval(seen);
    const bool one_sided = score.low > 0.5 || score.high < 0.5;
    MatchStatistics match{.score = score,
                          .elo = {finite_elo(score.value), finite_elo(score.low), finite_elo(score.high)},
                          .los = likelihood_of_superiority(seen),
                          .significant = one_sided && uneven >= fewest_uneven_samples,
                          .too_few_samples = one_sided && uneven < fewest_uneven_samples};
    if (seen.variance > 0) {
        const double deviation = std::sqrt(seen.variance * games_per_sample(counts));
        match.normalized_elo = normalized_elo_scale * (seen.mean - 0.5) / deviation;
    }
    return match;
}

}  // namespace taikai

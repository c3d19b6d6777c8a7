#include <algorithm>

#include <taikai/stats/rate.hpp>
#include <taikai/stats/sample.hpp>

namespace taikai {

Rate wilson_rate(double share, double samples) {
    const double pull = z_95 * z_95 / samples;
    const double center = (share + pull / 2) / (1 + pull);
    const double reach = std::sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
    return {.value = share, .low = share == 0 ? 0 : center - reach, .high = share == 1 ? 1 : center + reach};
}

std::optional<Rate> rate_of(double successes, double trials, double independence) {
    if (trials == 0) return std::nullopt;
    return wilson_rate(successes / trials, std::max(trials * independence, 1.0));
}

}  // namespace taikai

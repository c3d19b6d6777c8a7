#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include <taikai/base/digest.hpp>
#include <taikai/stats/spsa.hpp>

namespace taikai {
namespace {

// Spall's exponents, by which the gain and the perturbation shrink.
constexpr double gain_decay = 0.602;
constexpr double perturbation_decay = 0.101;
// The last gain is this share of a range, over the root of the pairs of games: a short tuning must stride, and a long
// one can afford to be steady.
constexpr double final_gain = 0.2;
constexpr double usual_steps_in_a_range = 10;

// Results that are staler than the root of the pairs make the values swing.
std::uint64_t most_pairs_under_way(std::uint64_t game_pairs) {
    return std::max<std::uint64_t>(static_cast<std::uint64_t>(std::sqrt(static_cast<double>(game_pairs))), 1);
}

// To a ten-thousandth of the range or finer, so that it can be typed.
double rounded_for_use(const TunedParam& param, double value) {
    const int decimals = param.is_integer ? 0 : 4 - static_cast<int>(std::floor(std::log10(param.max - param.min)));
    return std::clamp(std::stod(fmt::format("{:.{}f}", value, std::max(decimals, 0))), param.min, param.max) + 0.0;
}

}  // namespace

Spsa::Spsa(std::vector<TunedParam> params, std::uint64_t game_pairs, std::uint64_t parallel, std::uint64_t seed)
    : params_(std::move(params)),
      game_pairs_(game_pairs),
      pairs_in_a_step_(std::max<std::uint64_t>(most_pairs_under_way(game_pairs) / parallel, 1)),
      delay_(std::min(parallel, most_pairs_under_way(game_pairs))),
      seed_(seed),
      recent_(1),
      late_sums_(params_.size()) {
    for (const TunedParam& param : params_) recent_.back().push_back(param.start);
}

std::uint64_t Spsa::pairs_before(std::uint64_t step) const { return std::min(step * pairs_in_a_step_, game_pairs_); }

double Spsa::progress(std::uint64_t step) const { return static_cast<double>(step + 1) / static_cast<double>(steps()); }

std::uint64_t Spsa::chance(std::uint64_t step, std::size_t param) const {
    return hash_text(fmt::format("tune {} {} {}", seed_, step, param));
}

double Spsa::direction(std::uint64_t step, std::size_t param) const { return chance(step, param) % 2 == 0 ? 1 : -1; }

double Spsa::perturbed(std::uint64_t step, std::size_t index, double middle, double side) const {
    const TunedParam& param = params_[index];
    const double distance = param.step * std::pow(1.001 / (0.001 + progress(step)), perturbation_decay);
    const double value = middle + side * direction(step, index) * distance;
    // Rounding by chance keeps the mean, and with the same draw on both sides it keeps them apart.
    const double draw = static_cast<double>(chance(step, index) >> 11) * 0x1p-53;
    return param.is_integer ? std::clamp(std::floor(value + draw), param.min, param.max) + 0.0
                            : rounded_for_use(param, value);
}

std::optional<Spsa::Proposal> Spsa::propose() {
    if (proposed_ == steps() || proposed_ >= done_ + delay_) return std::nullopt;
    const std::uint64_t known = proposed_ + 1 > delay_ ? proposed_ + 1 - delay_ : 0;
    const ParamValues& middle = recent_[recent_.size() - 1 - (done_ - known)];
    Proposal proposal{.step = proposed_++};
    for (std::size_t index = 0; index < params_.size(); ++index) {
        proposal.one.push_back(perturbed(proposal.step, index, middle[index], 1));
        proposal.other.push_back(perturbed(proposal.step, index, middle[index], -1));
    }
    return proposal;
}

void Spsa::update(std::int64_t lead) {
    const double gain =
        final_gain / std::sqrt(static_cast<double>(game_pairs_)) * std::pow(1.1 / (0.1 + progress(done_)), gain_decay);
    const bool is_late = progress(done_) > 0.75;
    ParamValues values = current();
    for (std::size_t index = 0; index < params_.size(); ++index) {
        const TunedParam& param = params_[index];
        const double stride = gain * usual_steps_in_a_range * param.step;
        values[index] = std::clamp(values[index] + stride * static_cast<double>(lead) * direction(done_, index),
                                   param.min, param.max);
        if (is_late) late_sums_[index] += values[index];
    }
    if (is_late) ++late_steps_;
    recent_.push_back(std::move(values));
    if (recent_.size() > delay_ + 1) recent_.pop_front();
    // A stored step has a result without a proposal.
    proposed_ = std::max(proposed_, ++done_);
}

ParamValues Spsa::result() const {
    ParamValues values = current();
    for (std::size_t index = 0; index < params_.size(); ++index)
        values[index] =
            rounded_for_use(params_[index], late_steps_ > 0 ? late_sums_[index] / late_steps_ : values[index]);
    return values;
}

}  // namespace taikai

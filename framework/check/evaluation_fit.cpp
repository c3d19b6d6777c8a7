#include <cmath>
#include <span>

#include <taikai/check/evaluation_fit.hpp>
#include <taikai/sdk/derived_rules.hpp>

namespace taikai::check {

void EvaluationFit::add(const SampleGame& game) {
    const Position& end = game.now();
    std::array<std::optional<double>, 2> last;
    for (const Position& position : std::span(game.positions).first(game.moves.size())) {
        const double evaluation = AnyPosition(*position.plugin_game()->table, position.data()).evaluate();
        last.at(static_cast<std::size_t>(position.side())) = evaluation;
        is_always_zero_ = is_always_zero_ && evaluation == 0;
    }
    for (std::size_t side = 0; side < 2; ++side) {
        const int score = static_cast<int>(side) == end.side() ? end.final_score() : -end.final_score();
        if (const std::optional<double> evaluation = last.at(side))
            by_side_.at(side).push_back({*evaluation, static_cast<double>(sign_of(score))});
    }
}

// Their correlation is below 0 by more than three standard errors.
bool EvaluationFit::runs_against_results(const std::vector<Sample>& samples) {
    const auto count = static_cast<double>(samples.size());
    Sample mean;
    for (const Sample& sample : samples) {
        mean.evaluation += sample.evaluation / count;
        mean.result += sample.result / count;
    }
    Sample squares;
    double products = 0;
    for (const Sample& sample : samples) {
        const Sample off{sample.evaluation - mean.evaluation, sample.result - mean.result};
        squares.evaluation += off.evaluation * off.evaluation;
        squares.result += off.result * off.result;
        products += off.evaluation * off.result;
    }
    constexpr double rounding = 1e-9;
    const bool both_vary = squares.evaluation > rounding && squares.result > rounding;
    return both_vary && products * std::sqrt(count / (squares.evaluation * squares.result)) < -3;
}

std::string EvaluationFit::remark() const {
    if (is_always_zero_) return "evaluate() is missing or always 0, so the tree searches are blind beyond their depth.";
    const bool first_is_against = runs_against_results(by_side_[0]);
    const bool second_is_against = runs_against_results(by_side_[1]);
    if (!first_is_against && !second_is_against) return "";
    const std::string whom = !first_is_against   ? "the second player"
                             : second_is_against ? "both players"
                                                 : "the first player";
    return "evaluate() runs against the results for " + whom + ". It and final_score() must both be for side().";
}

}  // namespace taikai::check

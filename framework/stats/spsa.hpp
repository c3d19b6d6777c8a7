// Simultaneous perturbation stochastic approximation. Each step moves all parameters at once, one way and the other,
// lets the two sides play, and goes a little towards the one that won. docs/tuning.md has the formulas.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

namespace taikai {

struct TunedParam {
    std::string name;
    double min = 0;
    double max = 1;
    double start = 0;
    double step = 0.1;  // how far the two sides lie from the middle, at the end
    bool is_integer = false;
};

using ParamValues = std::vector<double>;  // in the order of the parameters

// A step is proposed from the results of all steps but the latest few. That delay is fixed, so any number of threads
// can play them, in any order, and the values stay the same.
class Spsa {
public:
    // At most `parallel` steps are under way at once.
    Spsa(std::vector<TunedParam> params, std::uint64_t game_pairs, std::uint64_t parallel, std::uint64_t seed);

    std::uint64_t steps() const { return (game_pairs_ + pairs_in_a_step_ - 1) / pairs_in_a_step_; }
    std::uint64_t pairs_before(std::uint64_t step) const;
    std::uint64_t steps_done() const { return done_; }

    struct Proposal {
        std::uint64_t step = 0;
        ParamValues one;
        ParamValues other;
    };
    // The next step's, or nothing while that must wait for a result.
    std::optional<Proposal> propose();
    // The wins of `one` less its losses, in the earliest step that has no result yet.
    void update(std::int64_t lead);

    const ParamValues& current() const { return recent_.back(); }
    // The mean over the last quarter of the steps, rounded for use.
    ParamValues result() const;

private:
    double progress(std::uint64_t step) const;
    std::uint64_t chance(std::uint64_t step, std::size_t param) const;
    double direction(std::uint64_t step, std::size_t param) const;
    double perturbed(std::uint64_t step, std::size_t index, double middle, double side) const;

    std::vector<TunedParam> params_;
    std::uint64_t game_pairs_;
    std::uint64_t pairs_in_a_step_;
    std::uint64_t delay_;  // in steps
    std::uint64_t seed_;
    std::uint64_t proposed_ = 0;
    std::uint64_t done_ = 0;
    std::deque<ParamValues> recent_;  // after each of the latest updates
    ParamValues late_sums_;
    double late_steps_ = 0;
};

}  // namespace taikai

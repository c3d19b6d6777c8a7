#pragma once

#include <taikai/check/sample_games.hpp>

namespace taikai::check {

// Holds a game's evaluations against the results of random games. A bad fit breaks no rule, so it gets only a remark.
class EvaluationFit {
public:
    // A finished one.
    void add(const SampleGame& game);
    // Empty if nothing stands out.
    std::string remark() const;

private:
    struct Sample {
        double evaluation = 0;  // at the side's last turn
        double result = 0;      // +1, 0 or -1 for that side
    };
    static bool runs_against_results(const std::vector<Sample>& samples);

    std::array<std::vector<Sample>, 2> by_side_;
    bool is_always_zero_ = true;
};

}  // namespace taikai::check

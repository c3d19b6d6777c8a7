// A tuning that is ready to play.
//
// Its games are those of one pair, whose two players are the tuned one with other values in each task. The closing
// match has the lowest numbers and the steps come after them, so that the two share no opening.
#pragma once

#include <taikai/config/tune_config.hpp>
#include <taikai/plan/plan.hpp>
#include <taikai/stats/spsa.hpp>

namespace taikai {

class TuningPlan {
public:
    // Throws InputError.
    explicit TuningPlan(TuneConfig config);

    const std::string& player() const { return config_.config.players.front().name; }
    const std::vector<TunedParam>& params() const { return params_; }
    std::uint64_t games() const { return config_.games; }
    const std::vector<std::string>& warnings() const { return warnings_; }

    // What the workers play by.
    Plan& plan() { return plan_; }
    const Plan& plan() const { return plan_; }
    // The closing match, as a tournament of `tuned` against `start`.
    Config match_config(const ParamValues& tuned) const;

    Spsa new_spsa() const;
    GameRange games_of(const Spsa& spsa, std::uint64_t step) const;
    // A digest of all that decides the steps. The plan must have been prepared.
    std::string key() const;

private:
    void hold_out_openings();

    TuneConfig config_;
    Entrant entrant_;
    std::vector<TunedParam> params_;
    Plan plan_;
    std::uint64_t lines_ = 0;  // of a file that has openings to spare for the match; else 0
    std::vector<std::string> warnings_;
};

}  // namespace taikai

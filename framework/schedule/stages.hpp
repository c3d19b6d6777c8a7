// Fills the schedule, a stage at a time. A round robin or a gauntlet is one stage. Otherwise each round is one, and
// so is each set of extra games. A stage depends only on the games before it, so a run resumes by going through them.
#pragma once

#include <taikai/pairing/swiss.hpp>
#include <taikai/plan/plan.hpp>
#include <taikai/schedule/schedule.hpp>
#include <taikai/store/recorder.hpp>

namespace taikai {

class Stages {
public:
    Stages(const Plan& plan, Recorder& recorder) : plan_(plan), recorder_(recorder) {}

    // All games of the last stage must be in the recorder. Returns false if there is no other.
    bool begin_next(Schedule& schedule);
    // In rounds that are not yet paired.
    std::uint64_t games_to_come() const { return matches_to_come_ * plan_.games_per_pair(); }

private:
    using GamesByPair = std::map<std::pair<std::size_t, std::size_t>, GameRange>;
    GamesByPair extend_drawn_matches(const Contest& contest);
    GamesByPair pair_next_round(const Contest& contest);

    const Plan& plan_;
    Recorder& recorder_;
    bool has_begun_ = false;
    Rounds rounds_;
    std::optional<SwissPairer> swiss_;
    std::uint64_t matches_to_come_ = 0;
};

}  // namespace taikai

#pragma once

#include <taikai/match/tally.hpp>
#include <taikai/players/player.hpp>

namespace taikai {

// Adds up the work that one player reports through a batch, and measures the full trees beside it.
class WorkLog {
public:
    explicit WorkLog(const Entrant& entrant) : entrant_(entrant) {}

    // `turn` numbers the player's moves so as to spread the sample over all stages of the game.
    void add(const taikai_work& work, const Position& position, std::size_t ply, std::uint64_t turn);
    // Sums its own counters so far under these names. An engine may name others in the next game.
    void name_counters(const std::vector<std::string>& names);
    SearchTally finish(const std::vector<std::string>& counter_names);

private:
    void measure_full_tree(const taikai_work& work, const Position& position, std::uint64_t turn);

    const Entrant& entrant_;
    SearchTally tally_;
    std::array<std::uint64_t, TAIKAI_MAX_COUNTERS> counters_{};
};

}  // namespace taikai

// A tournament with aliases for the students, and without any text that they wrote or that names their files.
#pragma once

#include <taikai/summary/summary.hpp>

namespace taikai {

// The players are also put in another order, which only somebody who has all their programs can work out.
// Where no player is a submission, all but the bundled AIs count as students.
class Disguise {
public:
    explicit Disguise(const RunInfo& info);

    // By its number in the real summary.
    const std::string& alias_of(std::size_t player) const { return aliases_[player]; }

    Summary of(const Summary& real) const;
    // Changes both.
    void apply(Pair& pair, GameRecord& game) const;

private:
    RunInfo of(const RunInfo& real) const;
    Round of(Round round) const;
    template <class Value>
    std::vector<Value> reordered(const std::vector<Value>& by_player) const;

    std::vector<std::size_t> numbers_;  // each player's new one
    std::vector<std::string> aliases_;
    std::vector<bool> keeps_name_;  // an alias may equal a real name by chance
};

}  // namespace taikai

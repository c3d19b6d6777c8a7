// What a folder's runs come to together: each one's verdict, and a rating for every version of a player.
#pragma once

#include <taikai/store/past_runs.hpp>
#include <taikai/summary/summary.hpp>

namespace taikai {

// A player for as long as all that decides its games stays the same.
struct PlayerVersion {
    std::string name;
    std::size_t number = 1;  // among those of its name, in the order in which they came
    std::int64_t first_run = 0;
    std::size_t runs = 0;
    RatedPlayer rated{};  // over all its stored games in the folder's present game
};

struct HistoryRun {
    std::int64_t number = 0;
    std::string date;
    std::string name;
    std::string game;
    std::vector<std::size_t> versions;  // of its players
    RunOutcome outcome;
};

struct History {
    Position game;  // of the last run
    std::vector<HistoryRun> runs;
    std::vector<PlayerVersion> versions;
    std::size_t anchor = 0;  // the version that is rated 0
    std::vector<std::string> notes;

    // Its name, with its number if there are several.
    std::string label(std::size_t version) const;
    bool is_linked_to_anchor(std::size_t version) const;
};

History read_history(const std::filesystem::path& folder);

// Of the folder's current run, if it has one that can be read.
std::optional<RunOutcome> current_outcome(const std::filesystem::path& folder);

}  // namespace taikai

// Tests whether AIs keep the promises that tournaments rely on. They never run in the caller.
#pragma once

#include <array>
#include <functional>

#include <taikai/check/findings.hpp>
#include <taikai/players/entrant.hpp>

namespace taikai::check {

enum class Check : std::uint8_t { interface, legal, seed, memory, threads, nodes, time, stop, counters };
inline constexpr std::array<std::string_view, 9> player_check_names{"interface", "legal", "seed", "memory",  "threads",
                                                                    "nodes",     "time",  "stop", "counters"};

// A player to test, and what the tests have found.
struct Candidate : Checked {
    std::vector<Entrant> entrants;  // one for each game that it plays; none if it cannot start

    explicit Candidate(std::string player_name) : Checked(std::move(player_name), player_check_names) {}
};

// Each AI of a plugin file, or the one that `player` names, in each of `games` that it plays.
// A player without a name takes its AI's.
// One that cannot start has failed its first check. Throws InputError for an unknown AI or parameter.
std::vector<Candidate> candidates_of(const PlayerSpec& player, const std::vector<Position>& games,
                                     const Catalog& catalog);

// Runs the other checks. `on_progress` gets the share that is done, and what is being checked.
void run_checks(std::vector<Candidate>& candidates, const std::function<void(double, const std::string&)>& on_progress);

}  // namespace taikai::check

// Tests whether AIs keep the promises that tournaments rely on. They never run in the caller.
#pragma once

#include <array>
#include <functional>

#include <taikai/players/entrant.hpp>

namespace taikai::check {

enum class Check : std::uint8_t { interface, legal, seed, memory, threads, nodes, time, stop, counters };
inline constexpr std::array<std::string_view, 9> check_names{"interface", "legal", "seed", "memory",  "threads",
                                                             "nodes",     "time",  "stop", "counters"};

// In rising order: a player's verdict is the highest in any game.
enum class Verdict : std::uint8_t { skip, pass, fail };
inline constexpr std::array<std::string_view, 3> verdict_names{"skip", "pass", "fail"};

struct Finding {
    Verdict verdict = Verdict::pass;
    std::string detail;  // what went wrong, or why the check does not apply
    std::string advice;  // how to mend a failure
    std::string game;    // in which it failed
};

// A player to test, and what the tests have found.
struct Candidate {
    std::string name;
    std::vector<Entrant> entrants;  // one for each game that it plays; none if it cannot start
    std::array<Finding, check_names.size()> findings;

    explicit Candidate(std::string player_name);
    bool failed() const;
    const Finding& finding(Check check) const { return findings.at(static_cast<std::size_t>(check)); }
    // Keeps the first failure, or else a pass.
    void note(Check check, Finding found);
};

// Each AI of a plugin file, or the one that `player` names, in each of `games` that it plays.
// A player without a name takes its AI's.
// One that cannot start has failed its first check. Throws InputError for an unknown AI or parameter.
std::vector<Candidate> candidates_of(const PlayerSpec& player, const std::vector<Position>& games,
                                     const Catalog& catalog);

// Runs the other checks. `on_progress` gets the share that is done, and what is being checked.
void run_checks(std::vector<Candidate>& candidates, const std::function<void(double, const std::string&)>& on_progress);

}  // namespace taikai::check

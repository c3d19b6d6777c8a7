// The true outcome of a tournament in a small game, from each AI's move probabilities.
#pragma once

#include <taikai/analysis/player_pool.hpp>

namespace taikai {

struct WeightedOpening {
    Position position;  // not over
    double weight = 1;  // on any scale
};

struct ExactPairing {
    std::size_t first = 0;  // indexes into `names`
    std::size_t second = 0;
    std::array<double, 3> chances{};  // by Outcome
};

// Against its opponents, from both seats alike. An AI that is alone plays itself.
struct ExactStanding {
    std::size_t player = 0;
    double wins = 0;
    double draws = 0;
    double losses = 0;

    double score() const { return wins + draws / 2; }
};

struct ExactResult {
    Position game;
    std::vector<std::string> names;        // without the AIs that failed
    std::vector<ExactPairing> pairings;    // each seating, an AI against itself too
    std::vector<ExactStanding> standings;  // the best first
    std::string openings;                  // in words
    Unanswered unanswered;
};

struct ExactPlan {
    Position game;
    std::vector<Entrant> entrants;
    std::vector<WeightedOpening> openings{{game}};
    std::string openings_text = "none";
    bool gauntlet = false;  // only the first entrant's pairings
};

// The unfinished positions after so many random plies, weighted as a tournament draws them.
std::vector<WeightedOpening> all_random_openings(const Position& game, int plies);

// An AI is asked once in each position that it can meet, so its chances must not depend on the moves that
// led there. Throws InputError, naming them, if some AIs give no probabilities.
ExactResult exact_tournament(const ExactPlan& plan, const PoolOptions& options);

}  // namespace taikai

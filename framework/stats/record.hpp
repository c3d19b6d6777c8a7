// Counts of wins, draws and losses, and the scores and rates that follow from them.
#pragma once

#include <array>
#include <vector>

#include <taikai/base/quotient.hpp>
#include <taikai/stats/match.hpp>
#include <taikai/stats/shared_openings.hpp>

namespace taikai {

// Games from one side's point of view.
struct Record {
    std::uint64_t wins = 0;
    std::uint64_t draws = 0;
    std::uint64_t losses = 0;

    std::uint64_t games() const { return wins + draws + losses; }
    double points() const { return static_cast<double>(wins) + static_cast<double>(draws) / 2; }
    std::optional<double> score() const { return quotient(points(), games()); }
    Record reversed() const { return {losses, draws, wins}; }
    std::array<std::uint64_t, 3> counts() const { return {losses, draws, wins}; }
    Record operator+(const Record& other) const {
        return {wins + other.wins, draws + other.draws, losses + other.losses};
    }
};

// One pair of players, from a's side.
struct PairRecord {
    std::uint32_t a = 0;  // the players' numbers
    std::uint32_t b = 0;
    std::array<Record, 2> by_seat;              // a's games as the first player, and as the second
    std::array<std::uint64_t, 5> game_pairs{};  // by a's half points; all 0 without openings
    std::array<std::uint64_t, 2> unplayed{};    // with a first, and with b first
    std::uint64_t defaulted = 0;                // games that faults left unplayed
    Dependence dependence;
    bool inconclusive = false;        // too few games differ for any claim of significance
    std::array<bool, 2> to_blame{};   // whether a and b lose the defaulted games
    std::array<bool, 2> faultless{};  // only then does a player win them, or its own faults would earn it more

    // The games that were played.
    Record record() const { return by_seat[0] + by_seat[1]; }
    // The defaulted games, as wins or losses.
    Record by_default() const;
    // Both, which is what its score counts.
    Record scored() const { return record() + by_default(); }
    bool both_to_blame() const { return to_blame[0] && to_blame[1]; }

    // The samples that were played: pairs of games where they share openings, else games.
    std::vector<std::uint64_t> counts() const;
    // How many games they would be if no opening or game came twice.
    double effective_games() const { return static_cast<double>(record().games()) * dependence.weight(); }
    // With the defaulted games as losses of the one player to blame, and without them.
    MatchStatistics statistics() const;
    MatchStatistics statistics_as_played() const;
    void swap_sides();
};

// The same pair from b's side.
template <std::derived_from<PairRecord> Pair>
Pair reversed(Pair pair) {
    pair.swap_sides();
    return pair;
}

// Records summed over pairs. Repeated games and shared openings widen the intervals.
struct PooledRecord {
    std::array<Record, 2> by_seat;  // as the first player, and as the second
    Record by_default;
    double weighted_games = 0;  // each game, times the number that it takes to be worth one
    RateWidening widening;

    void add(const PairRecord& pair);
    // Of the games played in one seat, or in both.
    Record record(std::optional<std::size_t> seat = {}) const {
        return seat ? by_seat[*seat] : by_seat[0] + by_seat[1];
    }
    // What one of those games is worth, where an independent one is worth 1.
    double independence(std::optional<std::size_t> seat) const;
    std::optional<Rate> rate(std::uint64_t successes, std::optional<std::size_t> seat = {}) const;
    // With the defaulted games, which move it but do not narrow its interval.
    std::optional<Rate> score() const;
    // How the games in one seat went, as if they were one match.
    MatchStatistics seat_statistics(std::size_t seat) const;
};

}  // namespace taikai

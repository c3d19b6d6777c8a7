// What a tournament's results come to. Every format of the report is printed from this.
#pragma once

#include <taikai/stats/ratings.hpp>
#include <taikai/store/results.hpp>

namespace taikai {

// Games from one side's point of view.
struct Record {
    std::uint64_t wins = 0;
    std::uint64_t draws = 0;
    std::uint64_t losses = 0;

    std::uint64_t games() const { return wins + draws + losses; }
    double points() const { return static_cast<double>(wins) + static_cast<double>(draws) / 2; }
    std::optional<double> score() const;
    Record reversed() const { return {losses, draws, wins}; }
    std::array<std::uint64_t, 3> counts() const { return {losses, draws, wins}; }
    Record operator+(const Record& other) const {
        return {wins + other.wins, draws + other.draws, losses + other.losses};
    }
};

// One pair of players, from a's side. It is small, because there may be half a million.
struct PairSummary {
    std::uint32_t a = 0;  // indexes into Summary::players
    std::uint32_t b = 0;
    std::array<Record, 2> by_seat;              // a's games as the first player, and as the second
    std::array<std::uint64_t, 5> game_pairs{};  // by a's half points; all 0 without openings
    std::array<std::uint64_t, 2> unplayed{};    // with a first, and with b first
    std::uint64_t defaulted = 0;                // games that faults left unplayed
    Dependence dependence;
    Repetition repetition;
    Stop stop = Stop::none;
    bool stopped_by_hangs = false;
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
    bool inconclusive() const { return repetition.is_inconclusive(); }
    // With the defaulted games as losses of the one player to blame, and without them.
    MatchStatistics statistics() const;
    MatchStatistics statistics_as_played() const;
    PairSummary reversed() const;
};

// Records summed over pairs. Repeated games and shared openings widen the intervals.
struct PooledRecord {
    std::array<Record, 2> by_seat;  // as the first player, and as the second
    Record by_default;
    double weighted_games = 0;  // each game, times the number that it takes to be worth one
    RateWidening widening;

    void add(const PairSummary& pair);
    // Of the games played in one seat, or in both.
    Record record(std::optional<std::size_t> seat = {}) const {
        return seat ? by_seat[*seat] : by_seat[0] + by_seat[1];
    }
    // What one of those games is worth, where an independent one is worth 1.
    double independence(std::optional<std::size_t> seat) const;
    std::optional<Rate> rate(std::uint64_t successes, std::optional<std::size_t> seat = {}) const;
    // With the defaulted games, which move it but do not narrow its interval.
    std::optional<Rate> score() const;
};

struct PlayerSummary : PooledRecord {
    std::size_t rank = 0;  // in its group, from 1; equal ratings share one; 0 without a rating
    Rating rating;
    std::array<std::uint64_t, 4> faults{};  // by FaultKind
    SearchTally search;
    TimeTally time;

    std::uint64_t forfeits() const { return faults[0] + faults[1] + faults[2] + faults[3]; }
    std::optional<double> mean_depth() const;
    std::optional<double> branching() const;
    std::optional<double> seconds_per_move() const;
    std::optional<double> nodes_per_second() const;
};

struct PruningSummary {
    TreeSize pruned = 0;
    double ratio = 0;
    bool estimated = false;  // some full trees are estimates
    bool sampled = false;    // only some moves were measured
};

// Nothing for an AI that reports no nodes or no depth.
std::optional<PruningSummary> pruning_of(const SearchTally& search);

struct Forfeit {
    std::array<std::size_t, 2> seats{};  // the first player and the second
    GameRecord game;                     // its `fault` is set

    std::size_t player() const { return seats[static_cast<std::size_t>(game.fault->seat)]; }
};

struct SprtSummary {
    std::vector<SprtPoint> path;
    SprtPoint last;
    SprtDecision decision = SprtDecision::undecided;
    bool out_of_openings = false;  // it stopped undecided, since more games would add next to nothing
};

inline constexpr std::uint64_t forfeit_examples = 3;

struct Summary {
    RunInfo info;
    std::filesystem::path folder;
    bool complete = true;
    std::uint64_t games = 0;
    std::uint64_t plies = 0;
    std::uint64_t unplayed = 0;
    std::uint64_t forfeited = 0;
    std::size_t groups = 0;
    std::size_t openings_seen = 0;       // different ones, up to SharedOpenings::most_openings
    double uses_per_opening = 1;         // in the pair that reused them most
    bool lacks_opening_results = false;  // some pair's games are of release 1, and were not kept
    std::vector<PlayerSummary> players;  // in the order of info.players
    std::vector<std::size_t> standings;  // by group, then best first; the unrated last; no excluded player
    std::vector<PairSummary> pairs;      // by a, then b, where a < b
    PooledRecord seats;                  // by_seat[0] holds every game, from the first player's side
    std::vector<Forfeit> forfeits;       // the first `forfeit_examples` of each player and kind
    std::optional<SprtSummary> sprt;

    const std::string& name_of(std::size_t player) const { return info.players[player].name; }
    // From `player`'s side. Nothing if the two were not to meet.
    std::optional<PairSummary> find_pair(std::size_t player, std::size_t opponent) const;
    // The player that is rated 0, if the config names one and it has a rating.
    std::optional<std::size_t> anchor() const;
    // Whether faults left any games unplayed.
    bool has_defaults() const;
    MatchStatistics first_player_advantage() const;
    // Both are for a POSIX shell in the current folder.
    std::string folder_word() const;
    std::string replay_command(const Forfeit& forfeit) const;
};

Summary summarize(const Results& results);

}  // namespace taikai

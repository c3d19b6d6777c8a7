// What a tournament's results come to. Every format of the report is printed from this.
#pragma once

#include <taikai/stats/field.hpp>
#include <taikai/store/results.hpp>

namespace taikai {

// It is small, because there may be half a million.
struct PairSummary : PairRecord {
    Repetition repetition;
    Stop stop = Stop::none;
    bool stopped_by_hangs = false;
};

// What a player did in its games, apart from their results.
struct PlayerTally {
    std::array<std::uint64_t, 4> faults{};  // by FaultKind
    SearchTally search;
    TimeTally time;

    std::uint64_t forfeits() const { return faults[0] + faults[1] + faults[2] + faults[3]; }
    bool has_forfeits() const { return forfeits() > 0; }
    bool reports_work() const { return search.moves > 0; }
    bool has_full_tree() const { return search.pruning.is_measured(); }
    bool has_estimated_tree() const { return search.pruning.is_estimated(); }
};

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

// Players are in the order of info.players. The standings hold no excluded player.
struct Summary : RatedField {
    RunInfo info;
    std::filesystem::path folder;
    bool is_anonymous = false;  // it then counts the forfeits, but has no examples
    bool complete = true;
    std::uint64_t games = 0;
    std::uint64_t plies = 0;
    std::uint64_t unplayed = 0;
    std::uint64_t forfeited = 0;
    double uses_per_opening = 1;       // in the pair that reused them most
    std::vector<PlayerTally> tallies;  // by player
    std::vector<PairSummary> pairs;    // by a, then b, where a < b
    std::vector<Forfeit> forfeits;     // the first `forfeit_examples` of each player and kind
    std::optional<SprtSummary> sprt;
    // Only if the format has rounds, which then decide the ranks and the standings.
    Rounds rounds;
    std::vector<Standing> round_standings;            // by player
    std::vector<std::optional<std::size_t>> bracket;  // of a knockout

    const std::string& name_of(std::size_t player) const { return info.players[player].name; }
    // By player: its place in the standings, from 0.
    std::vector<std::size_t> places() const;
    // From `player`'s side. Nothing if the two were not to meet.
    std::optional<PairSummary> find_pair(std::size_t player, std::size_t opponent) const;
    // The player that the config wants rated 0, if it names one.
    std::optional<std::size_t> configured_anchor() const;
    // The same, if it has a rating.
    std::optional<std::size_t> anchor() const;
    // Those of `among` whose tally passes the test.
    std::vector<std::size_t> select(std::vector<std::size_t> among, bool (PlayerTally::*test)() const) const;
    // Whether faults left any games unplayed.
    bool has_defaults() const;
    MatchStatistics first_player_advantage() const { return seats.seat_statistics(0); }
    // These are for a POSIX shell in the current folder.
    std::string folder_word() const;
    std::string replay_command(const Forfeit& forfeit) const;
    std::string replay_command(std::size_t loser) const;
};

Summary summarize(const Results& results);

}  // namespace taikai

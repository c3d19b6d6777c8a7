// The rounds of a Swiss or a knockout, and the standings that follow from them. Players are their numbers in the
// config, whose order is also the seeding. No two of them ever meet twice.
#pragma once

#include <taikai/pairing/format.hpp>

namespace taikai {

struct Contest {
    Format format = Format::swiss;
    std::vector<std::size_t> seeds;  // the players who take part, in rising order
    std::uint64_t games = 0;         // in a match
    std::size_t rounds = 0;

    std::size_t player_slots() const { return seeds.back() + 1; }
    std::uint64_t matches() const { return match_count(format, seeds.size(), rounds); }
};

struct Match {
    std::size_t first = 0;  // of an odd number of games, it moves first in the one left over
    std::size_t second = 0;
    // The lower number moves first in a pair's even games, so a match may have to begin at game 1.
    std::uint64_t first_game = 0;
    std::uint64_t end_game = 0;  // with any extra games

    // The rest follows from the games.
    double first_points = 0;
    double second_points = 0;
    bool is_played_out = false;
    bool is_stopped = false;  // by faults
    std::optional<std::size_t> winner{};

    std::uint64_t games() const { return end_game - first_game; }
};

struct Round {
    std::vector<Match> matches;
    std::vector<std::size_t> byes;
};
using Rounds = std::vector<Round>;

// A drawn knockout match goes on, two games at a time, for up to this many. Then the higher seed wins.
inline constexpr std::uint64_t most_extra_games = 10;

bool needs_extra_games(const Contest& contest, const Match& match);
// Nothing while it goes on, or if it is drawn in a Swiss.
std::optional<std::size_t> winner_of(const Contest& contest, const Match& match);
// Whether every round has been played to its end.
bool is_finished(const Contest& contest, const Rounds& rounds);

// Gives the first seat to whoever has had it less.
class Seating {
public:
    Seating(const Contest& contest, const Rounds& rounds);

    // How often more it has been first than second.
    int lead(std::size_t player) const { return records_[player].lead; }
    // `board` counts the round's matches, and decides between equals.
    Match seat(std::size_t higher, std::size_t lower, std::size_t board) const;

private:
    struct Record {
        int lead = 0;
        int last = 0;  // 1 after being first, -1 after being second
    };
    std::uint64_t games_;
    std::vector<Record> records_;
};

struct Standing {
    double points = 0;    // from its games; a bye in a Swiss counts as a match won in full
    double buchholz = 0;  // its opponents' points, and for a bye its own
    std::size_t rank = 0;
};

struct Standings {
    std::vector<Standing> by_player;
    std::vector<std::size_t> order;  // best first; the higher seed first among equals
};

// A Swiss ranks by points and then Buchholz, and a knockout by the round in which a player went out.
Standings standings_after(const Contest& contest, const Rounds& rounds);

}  // namespace taikai

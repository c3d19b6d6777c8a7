// A run of one pair's games: the unit in which they are played, sent and stored.
#pragma once

#include <taikai/match/record.hpp>
#include <taikai/match/tally.hpp>
#include <taikai/stats/opening_groups.hpp>

namespace taikai {

struct GameRange {
    std::uint64_t begin = 0;
    std::uint64_t end = 0;

    std::uint64_t size() const { return end - begin; }
    bool operator==(const GameRange&) const = default;
};

// Distinct games are counted among each pair's first so many.
inline constexpr std::uint64_t distinct_sample_size = 1000;

// One game's opening and result in four bytes. It is part of the stored format.
struct OpeningResult {
    std::uint32_t bits = 0;

    // Only the low 30 bits of `opening` count.
    static OpeningResult of(std::uint64_t opening, unsigned half_points) {
        return {static_cast<std::uint32_t>(opening << 2 | half_points)};
    }
    std::uint32_t opening() const { return bits >> 2; }
    std::uint8_t half_points() const { return static_cast<std::uint8_t>(std::min(bits & 3, 2U)); }  // player a's
};

// Player a is first in the even games.
inline std::uint8_t half_points_of_a(std::uint64_t index, Outcome outcome) {
    const auto second_players = static_cast<std::uint8_t>(outcome);
    return static_cast<std::uint8_t>(index % 2 == 0 ? 2 - second_players : second_players);
}

// A forfeit always ends its batch, so that a pair can be cut off after any fault without splitting a sum.
struct Batch {
    GameRange range;
    Tally tally;
    // Player a's half points in the first and the last game, to complete the game pairs that span two batches.
    std::uint8_t first_points = 0;
    std::uint8_t last_points = 0;
    std::vector<std::uint32_t> fingerprints;     // of the games numbered below distinct_sample_size
    std::vector<OpeningResult> opening_results;  // of the first so many games; none without openings
    std::uint64_t kept = 0;                      // the first so many games are in `games`
    std::string games;                           // see packed_game.hpp
    std::optional<Fault> fault;                  // of the last game
    std::string forfeited_game;
    std::string records;  // of the kept games, or empty; see move_record.hpp
    TAIKAI_FIELDS(range, tally, first_points, last_points, fingerprints, opening_results, kept, games, fault,
                  forfeited_game, records)

    // 0 for a and 1 for b. There must be a fault.
    std::size_t player_at_fault() const { return (static_cast<std::size_t>(fault->seat) + range.end - 1) % 2; }
};

// Adds up one pair's batches, which must come in the order of their games.
class PairSum {
public:
    void add(const Batch& batch);
    const Tally& tally() const { return tally_; }
    std::uint64_t end() const { return end_; }

private:
    Tally tally_;
    std::uint64_t end_ = 0;
    std::uint8_t last_points_ = 0;
};

}  // namespace taikai

// A run of one pair's games: the unit in which they are played, sent and stored.
#pragma once

#include <taikai/match/record.hpp>
#include <taikai/match/tally.hpp>
#include <taikai/stats/sprt.hpp>

namespace taikai {

struct GameRange {
    std::uint64_t begin = 0;
    std::uint64_t end = 0;

    std::uint64_t size() const { return end - begin; }
    bool operator==(const GameRange&) const = default;
};

// A forfeit always ends its batch, so that a pair can be cut off after any fault without splitting a sum.
struct Batch {
    GameRange range;
    Tally tally;
    // Player a's half points in the first and the last game, to complete the game pairs that span two batches.
    std::uint8_t first_points = 0;
    std::uint8_t last_points = 0;
    std::vector<std::uint32_t> fingerprints;  // of the games numbered below distinct_sample_size
    std::uint64_t kept = 0;                   // the first so many games are in `games`
    std::string games;                        // see packed_game.hpp
    std::optional<Fault> fault;               // of the last game
    std::string forfeited_game;
    TAIKAI_FIELDS(range, tally, first_points, last_points, fingerprints, kept, games, fault, forfeited_game)

    // 0 for a and 1 for b. There must be a fault.
    std::size_t player_at_fault() const { return (static_cast<std::size_t>(fault->seat) + range.end - 1) % 2; }
};

// Adds up one pair's batches, which must come in the order of their games.
class PairSum {
public:
    void add(const Batch& batch);
    const Tally& tally() const { return tally_; }
    std::uint64_t end() const { return end_; }

    // The LLR of player a, if the games so far are exactly those below a checkpoint.
    std::optional<double> checkpoint_llr(const SprtSettings& settings, bool paired) const;

private:
    Tally tally_;
    std::uint64_t end_ = 0;
    std::uint8_t last_points_ = 0;
};

}  // namespace taikai

// The figures that pool a tournament's pairs: ratings, ranks, and the players' rates.
#pragma once

#include <taikai/stats/opening_supply.hpp>
#include <taikai/stats/ratings.hpp>
#include <taikai/stats/record.hpp>

namespace taikai {

struct RatedPlayer : PooledRecord {
    std::size_t rank = 0;  // in its group, from 1; equal ratings share one; 0 without a rating
    Rating rating;
};

struct RatedField {
    std::vector<RatedPlayer> players;
    std::vector<std::size_t> standings;  // by group, then best first; the unrated last
    PooledRecord seats;                  // by_seat[0] holds every game, from the first player's side
    std::size_t groups = 0;
    std::size_t openings_seen = 0;       // different ones, up to SharedOpenings::most_openings
    bool lacks_opening_results = false;  // some pair's games are of release 1, and were not kept
};

class FieldRater {
public:
    FieldRater(std::size_t players, std::size_t pairs);

    // `complete` says that the pair has nothing left to play.
    void add(const PairRecord& pair, std::span<const OpeningSample> by_opening, bool complete);
    // Call it once, after the last pair.
    RatedField finish(const OpeningSupply& supply, std::optional<std::size_t> anchor);

private:
    void widen_rates(const OpeningSupply& supply);
    void rate(std::optional<std::size_t> anchor);

    RatedField field_;
    SharedOpenings shared_;
    std::vector<Encounter> encounters_;
    std::size_t pairs_ = 0;
    PairRecord last_pair_;
    double most_samples_ = 0;  // of any pair
};

}  // namespace taikai

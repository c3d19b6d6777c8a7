#include <gtest/gtest.h>

#include <taikai/schedule/pair_progress.hpp>
#include <taikai/sdk/random.hpp>

namespace taikai {
namespace {

const RunInfo no_openings;

// Game n is a forfeit when n % 7 is 3.
Batch play_up_to_a_fault(GameRange range) {
    Batch batch{.range = {range.begin, range.begin}};
    while (batch.range.end < range.end && !batch.fault)
        if (batch.range.end++ % 7 == 3) batch.fault.emplace();
    return batch;
}

TEST(PairProgress, StopsAtTheSameFaultWhateverOrderBatchesEndIn) {
    const Config config{.games = 1000, .max_faults = 10};
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        Random random(seed);
        PairProgress progress(config, no_openings, {0, config.games.value_or(most_games)});
        std::vector<GameRange> in_flight;
        std::vector<int> times_played(1000);
        while (progress.untaken() > 0 || !in_flight.empty()) {
            while (progress.untaken() > 0 && in_flight.size() < 6)
                in_flight.push_back(progress.take(1 + random.below(40)));
            random.shuffle(in_flight);
            const GameRange range = in_flight.back();
            in_flight.pop_back();
            const Batch batch =
                random.below(5) == 0 ? Batch{.range = {range.begin, range.begin}} : play_up_to_a_fault(range);
            progress.record(batch);
            progress.give_back({batch.range.end, range.end});
            for (std::uint64_t game = range.begin; game < batch.range.end; ++game) ++times_played[game];
        }
        ASSERT_EQ(progress.limit(), 67U);
        ASSERT_EQ(progress.stop(), Stop::faults);
        ASSERT_EQ(std::count(times_played.begin(), times_played.begin() + 67, 1), 67);
    }
}

TEST(PairProgress, ThreeHangsStopAPair) {
    const Config config{.games = 100};
    PairProgress progress(config, no_openings, {0, config.games.value_or(most_games)});
    progress.take(100);
    for (const std::uint64_t game : {50, 9, 30, 20})
        progress.record({.range = {game, game + 1}, .fault = Fault{.hang = true}});
    EXPECT_EQ(progress.limit(), 31U);
}

TEST(PairProgress, OffersOnlyTheGapsBetweenStoredBatches) {
    const Config config{.games = 100, .keep_games = 50};
    PairProgress progress(config, no_openings, {0, config.games.value_or(most_games)});
    EXPECT_TRUE(progress.take_stored({10, 20}, 10));
    EXPECT_FALSE(progress.take_stored({16, 30}, 14)) << "it overlaps";
    EXPECT_FALSE(progress.take_stored({40, 60}, 0)) << "its games were not kept";
    EXPECT_TRUE(progress.take_stored({40, 60}, 10));
    EXPECT_FALSE(progress.take_stored({90, 110}, 0)) << "it runs past the end";
    EXPECT_EQ(progress.untaken(), 70U);
    for (const GameRange gap : {GameRange{0, 10}, {20, 40}, {60, 100}}) EXPECT_EQ(progress.take(1000), gap);
}

TEST(PairProgress, NoBatchCrossesACheckpoint) {
    const Config config{.games = 100'000, .sprt = SprtSettings{}};
    PairProgress progress(config, no_openings, {0, config.games.value_or(most_games)});
    while (progress.untaken() > 0) {
        const GameRange range = progress.take(777);
        ASSERT_LE(range.end, next_checkpoint(range.begin));
    }
}

}  // namespace
}  // namespace taikai

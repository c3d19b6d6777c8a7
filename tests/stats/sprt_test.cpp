#include <gtest/gtest.h>

#include <taikai/stats/match.hpp>
#include <taikai/stats/sprt.hpp>

#include "simulation.hpp"

namespace taikai::test {
namespace {

double share_accepting(SprtDecision wanted, const SprtSettings& test, const std::vector<double>& chances) {
    constexpr int runs = 1500;
    const std::uint64_t games_in_a_sample = chances.size() / 2;
    Random random(7);
    int accepted = 0;
    for (int run = 0; run < runs; ++run) {
        Counts counts;
        SprtDecision decision = SprtDecision::undecided;
        for (std::uint64_t games = 0; decision == SprtDecision::undecided; games = next_checkpoint(games)) {
            add_samples(counts, chances, (next_checkpoint(games) - games) / games_in_a_sample, random);
            decision = sprt_decision(sprt_llr(counts, test), test);
        }
        accepted += decision == wanted ? 1 : 0;
    }
    return accepted / double{runs};
}

double normalized_elo_of(const std::vector<double>& chances) {
    Counts counts;
    for (const double chance : chances) counts.push_back(static_cast<std::uint64_t>(chance * 1e12));
    return *match_statistics(counts).normalized_elo;
}

// Testing only at checkpoints overshoots the bounds, which makes errors a little rarer than asked.
void expect_error_rates(const SprtSettings& test, const std::vector<double>& h0, const std::vector<double>& h1) {
    EXPECT_NEAR(share_accepting(SprtDecision::h1, test, h0), 0.85 * test.alpha, 0.35 * test.alpha);
    EXPECT_NEAR(share_accepting(SprtDecision::h0, test, h1), 0.85 * test.beta, 0.35 * test.beta);
}

TEST(Sprt, TheLogisticModelKeepsItsErrorRates) {
    expect_error_rates({.elo1 = 20}, game_chances(0, 0.3), game_chances(20, 0.3));
    expect_error_rates({.elo0 = -30, .elo1 = 0, .beta = 0.2}, pair_chances(-30, 0.1, 0.2), pair_chances(0, 0.1, 0.2));
}

TEST(Sprt, TheNormalizedModelKeepsItsErrorRates) {
    const std::vector<double> stronger = pair_chances(40, 0.2, 0.2);
    expect_error_rates({.elo1 = normalized_elo_of(stronger), .model = SprtModel::normalized}, pair_chances(0, 0.2, 0.2),
                       stronger);
}

TEST(Sprt, IsFiniteAndSymmetricHoweverLopsidedTheMatch) {
    for (const SprtModel model : {SprtModel::logistic, SprtModel::normalized}) {
        for (const std::size_t size : {3U, 5U}) {
            for (const Counts& counts : all_counts(size, {0, 3, 1'000'000'000'000})) {
                for (const double bound : {5.0, widest_normalized_bound}) {
                    const double llr = sprt_llr(counts, {.elo0 = 0, .elo1 = bound, .model = model});
                    const double mirrored =
                        sprt_llr(Counts(counts.rbegin(), counts.rend()), {.elo0 = -bound, .elo1 = 0, .model = model});
                    ASSERT_TRUE(std::isfinite(llr));
                    ASSERT_NEAR(llr, -mirrored, 1e-6 * (1 + std::abs(llr))) << testing::PrintToString(counts);
                }
            }
        }
    }
    EXPECT_TRUE(std::isfinite(sprt_llr(Counts{5, 5, 5}, {.elo0 = -1e6, .elo1 = 1e6})));
}

TEST(Sprt, DecidesACleanSweepEitherWay) {
    for (const SprtModel model : {SprtModel::logistic, SprtModel::normalized}) {
        const SprtSettings test{.model = model};
        EXPECT_EQ(sprt_decision(sprt_llr(Counts{0, 0, 0, 0, 200}, test), test), SprtDecision::h1);
        EXPECT_EQ(sprt_decision(sprt_llr(Counts{400, 0, 0}, test), test), SprtDecision::h0);
        EXPECT_EQ(sprt_llr(Counts{0, 0, 0}, test), 0);
    }
}

TEST(Sprt, CheckpointsAreEvenAndKeepPaceWithTheMatch) {
    EXPECT_EQ(next_checkpoint(0), 10U);
    EXPECT_EQ(next_checkpoint(640), 660U);
    for (std::uint64_t games = 0; games < 1'000'000'000'000; games = next_checkpoint(games)) {
        const std::uint64_t next = next_checkpoint(games);
        ASSERT_EQ(next % 2, 0U);
        ASSERT_EQ(next_checkpoint(games + 1), next);
        ASSERT_EQ(next_checkpoint(next - 1), next);
        ASSERT_GE(next - games, games / 64);
        ASSERT_LE(next - games, std::max<std::uint64_t>(games / 32, 10));
    }
}

}  // namespace
}  // namespace taikai::test

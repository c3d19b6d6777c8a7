#include <gtest/gtest.h>

#include <taikai/players/clock.hpp>

namespace taikai {
namespace {

using namespace std::chrono_literals;

TEST(GameClock, AMoveMayOverrunByTheMarginAndNoMore) {
    const Limits limits{.move_time = 100ms};
    GameClock clock(limits);
    EXPECT_TRUE(clock.charge(150ms));
    EXPECT_TRUE(clock.charge(150ms));
    EXPECT_FALSE(clock.charge(151ms));
}

TEST(GameClock, StolenTimeExcusesTwoLateMovesAndNoMore) {
    const Limits limits{.move_time = 10ms};
    GameClock clock(limits);
    EXPECT_EQ(clock.excuse(100ms, 30ms), 100ms) << "it would have been late anyway";
    EXPECT_EQ(clock.excuse(100ms, 80ms), 20ms);
    EXPECT_EQ(clock.excuse(100ms, 500ms), 0ms);
    EXPECT_EQ(clock.excuse(100ms, 80ms), 100ms);
}

TEST(GameClock, AStallThatLeavesLittleOfTheMarginIsExcusedAtOnce) {
    const Limits limits{.clock = 100ms};
    GameClock clock(limits);
    EXPECT_FALSE(clock.needs_excuse(125ms));
    EXPECT_TRUE(clock.needs_excuse(126ms));
    for (int move = 0; move < 3; ++move) EXPECT_EQ(clock.excuse(149ms, 0ms), 149ms);
    EXPECT_EQ(clock.excuse(149ms, 140ms), 9ms) << "a move from which nothing was stolen uses no excuse";

    const Limits per_move{.move_time = 100ms};
    EXPECT_FALSE(GameClock(per_move).needs_excuse(150ms));
}

TEST(GameClock, SleepInEarlierMovesIsNotTakenForWork) {
    const Limits limits{.clock = 100ms};
    GameClock clock(limits);
    EXPECT_TRUE(clock.charge(149ms));
    clock.note_sleep(140ms);
    EXPECT_FALSE(clock.allows(2ms));
    EXPECT_FALSE(clock.is_late_by_work(141ms));
    EXPECT_TRUE(clock.is_late_by_work(142ms));

    const Limits per_move{.move_time = 100ms};
    GameClock renewed(per_move);
    renewed.note_sleep(140ms);
    EXPECT_TRUE(renewed.is_late_by_work(151ms));
}

TEST(GameClock, RunsDownAndGainsItsIncrement) {
    const Limits limits{.clock = 1s, .increment = 100ms, .margin = 0ms};
    GameClock clock(limits);
    EXPECT_TRUE(clock.charge(700ms));
    EXPECT_EQ(clock.allowance(), 400ms);
    EXPECT_FALSE(clock.charge(401ms));
}

TEST(GameClock, AnAiThatSpendsEachBudgetNeverRunsOut) {
    for (const Micros increment : {0ms, 5ms, 5000ms}) {
        const Limits limits{.clock = 1s, .increment = increment, .margin = 0ms};
        GameClock clock(limits);
        for (int empties = 60; empties > 0; --empties) {  // as if the opponent always passed
            const Budget budget = clock.budget(empties);
            ASSERT_GT(budget.time_us, 0);
            ASSERT_TRUE(clock.charge(Micros(budget.time_us)));
        }
    }
}

TEST(GameClock, TheMarginIsNotGrantedAgainOnEveryMove) {
    const Limits limits{.clock = 10ms, .margin = 50ms};
    GameClock clock(limits);
    EXPECT_TRUE(clock.charge(30ms));
    EXPECT_TRUE(clock.charge(30ms));
    EXPECT_FALSE(clock.charge(1ms));
}

TEST(GameClock, TheBudgetStaysWithinTheTimeout) {
    const Limits limits{.clock = 10s, .timeout = 1s};
    const Budget budget = GameClock(limits).budget(9);
    EXPECT_EQ(Micros(budget.time_us), 500ms);
}

TEST(GameClock, ALongClockIsNotCutShortByTheDefaultTimeout) {
    const Limits limits{.clock = 10min};
    EXPECT_GT(GameClock(limits).patience(), 10min);
}

}  // namespace
}  // namespace taikai

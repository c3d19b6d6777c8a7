#include <gtest/gtest.h>

#include <taikai/schedule/pace.hpp>

namespace taikai {
namespace {

TEST(Pace, SharesPlayAmongTheThreads) {
    Pace pace(4);
    EXPECT_DOUBLE_EQ(pace.wall_seconds(100), 25);
    for (int thread = 0; thread < 4; ++thread) pace.note(1, 1);
    EXPECT_DOUBLE_EQ(pace.wall_seconds(100), 25);
}

TEST(Pace, CountsTheTimeSpentOutsideGames) {
    Pace pace(1);
    pace.note(0.001, 2);
    EXPECT_DOUBLE_EQ(pace.wall_seconds(0.027), 54);
}

TEST(Pace, AllowsForTheBatchesThatAreStillBeingPlayed) {
    Pace pace(5);
    pace.note(10, 10);
    EXPECT_DOUBLE_EQ(pace.wall_seconds(300), 100);
}

}  // namespace
}  // namespace taikai

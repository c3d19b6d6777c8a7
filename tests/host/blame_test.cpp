#include <gmock/gmock.h>

#include <taikai/tournament/blame.hpp>

namespace taikai {
namespace {

class AfterACrash : public testing::Test {
protected:
    AfterACrash() {
        blame.investigate("the worker crashed", {{.pair = {0, 1}, .range = {4, 5}}, {.pair = {1, 2}, .range = {7, 8}}});
    }

    void close_next(std::optional<Fault> fault) {
        const Task retest = blame.next_retest().value();
        EXPECT_THAT(retest.isolated, testing::Each(true));
        blame.close_retest(retest, {.range = retest.range, .fault = std::move(fault)});
    }
    std::vector<bool> isolated() const {
        return {blame.is_isolated(0), blame.is_isolated(1), blame.is_isolated(2), blame.is_isolated(3)};
    }

    Blame blame{{"a", "b", "c", "d"}, std::vector<bool>(4)};
};

TEST_F(AfterACrash, OnlyThePlayerThatFailsAloneStaysIsolated) {
    close_next(std::nullopt);
    close_next(Fault{.kind = FaultKind::crash, .seat = 0});  // game 7 is odd, so the pair's second player is first
    EXPECT_THAT(isolated(), testing::ElementsAre(false, false, true, false));
    EXPECT_THAT(blame.take_incidents(), testing::IsEmpty());
}

TEST_F(AfterACrash, AllSuspectsStayIsolatedIfNoneFails) {
    close_next(std::nullopt);
    close_next(std::nullopt);
    EXPECT_THAT(isolated(), testing::ElementsAre(true, true, true, false));
    EXPECT_THAT(blame.take_incidents(), testing::ElementsAre(testing::HasSubstr("a, b, c")));
}

TEST(Blame, GivesUpOnAWorkerThatDiesByItself) {
    Blame blame({"a", "b"}, {true, true});
    EXPECT_THROW(for (int death = 0; death < 100; ++death) blame.investigate("the worker crashed", {}),
                 std::runtime_error);
}

}  // namespace
}  // namespace taikai

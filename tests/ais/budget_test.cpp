#include <numeric>

#include <gmock/gmock.h>

#include "positions.hpp"

namespace taikai::test {
namespace {

// None of these would ever finish the start of Othello or Connect Four by itself.
constexpr std::array endless{"minimax:depth=end",
                             "alphabeta:depth=end,deepening=false",
                             "pvs:depth=end,table=true,order=table+eval",
                             "mtdf:depth=end,table=true,ties=random",
                             "montecarlo:playouts=1e9",
                             "mcts:playouts=1e9"};

TEST(Budget, ANodeLimitIsUsedUpButNeverPassed) {
    for (const Position& game : {Position(Othello{}), Position(Connect4{})}) {
        for (const char* text : endless) {
            for (const std::uint64_t limit : {1, 2, 3, 10, 1'000}) {
                const Reply reply = LoadedAi(text, game).choose(game, {.nodes = limit});
                EXPECT_TRUE(game.is_legal(reply.move)) << text;
                EXPECT_EQ(reply.work.nodes, limit) << text;
                EXPECT_EQ(std::reduce(reply.by_ply.begin(), reply.by_ply.end()), limit) << text;
            }
        }
    }
}

TEST(Budget, ARaisedStopFlagGetsALegalMoveAtOnce) {
    const std::uint32_t stop = 1;
    for (const char* text : endless) {
        const Reply reply = LoadedAi(text, Othello{}).choose(Othello{}, {.stop = &stop});
        EXPECT_TRUE(Othello{}.is_legal(reply.move)) << text;
        EXPECT_LE(reply.work.nodes, 1U) << text;
        EXPECT_EQ(reply.work.flags, 0U) << text;
    }
}

TEST(Budget, TheStopFlagEndsASearchAtTheNextNode) {
    std::uint32_t stop = 0;
    int entered = 0;
    const auto on_step = [&](const taikai_step& step) {
        stop |= step.phase == TAIKAI_STEP_ENTER && ++entered == 500 ? 1 : 0;
    };
    EXPECT_EQ(LoadedAi("alphabeta:depth=end", Othello{}).trace(Othello{}, on_step, {.stop = &stop}).work.nodes, 500U);
}

// That they return at all is the test. The benchmark measures how punctually.
TEST(Budget, ATimeLimitEndsAnEndlessSearch) {
    for (const char* text : endless)
        for (const std::int64_t time_us : {1, 5'000})
            EXPECT_TRUE(Othello{}.is_legal(LoadedAi(text, Othello{}).choose(Othello{}, {.time_us = time_us}).move))
                << text;
}

// A busy machine can only lower the count.
TEST(Budget, TheClockIsReadAtEveryNodeIfTheEvaluationIsSlow) {
    const LoadedAi ai("scaled:nap_us=2000,depth=9", Connect4{});
    EXPECT_LE(ai.choose(Connect4{}, {.time_us = 20'000}).work.evaluations, 20U);
}

TEST(Budget, DeepeningPlaysTheLastFinishedRound) {
    const std::vector<Position> game = random_game(Othello{}, 3);
    for (const char* text : {"alphabeta", "pvs:table=true", "mtdf:table=true,symmetry=true"}) {
        const LoadedAi ai(text, Othello{});  // its table also holds what interrupted rounds left
        for (std::size_t i = 0; i < 40; i += case_stride) {
            const Reply reply = ai.choose(game[i], {.nodes = 700});
            ASSERT_GT(reply.work.depth, 0U);
            EXPECT_LT(reply.work.visited, reply.work.nodes);
            const Reply plain =
                LoadedAi("alphabeta:depth=" + std::to_string(reply.work.depth), game[i]).choose(game[i]);
            EXPECT_EQ(reply.work.value, plain.work.value) << text;
            EXPECT_EQ(reply.move, plain.move) << text;
        }
    }
}

TEST(Budget, DeepeningEndsOnceTheGameIsDecided) {
    const Position won = after_moves(Connect4{}, "4455");
    const Reply reply = LoadedAi("pvs", won).choose(won, {.nodes = 1'000'000});
    EXPECT_EQ(reply.move, 2);
    EXPECT_EQ(reply.work.value, 1);
    EXPECT_EQ(reply.work.depth, 3U);
    EXPECT_EQ(reply.work.flags, TAIKAI_HAS_VALUE | TAIKAI_SOLVED);

    const Position ending = random_game(Othello{}, 1).end()[-7];
    const taikai_work work = LoadedAi("pvs", ending).choose(ending, {.nodes = 1'000'000}).work;
    EXPECT_EQ(work.value, std::ranges::max(Reference{}.move_values(ending)));
    EXPECT_EQ(work.flags, TAIKAI_HAS_VALUE | TAIKAI_SOLVED | TAIKAI_TO_END | TAIKAI_MINIMAX);
}

TEST(Budget, NumbersAreWithheldRatherThanGuessed) {
    const LoadedAi ai("alphabeta", Connect4{});
    EXPECT_EQ(ai.numbers(TAIKAI_SCORES, Connect4{}, {.nodes = 5}), std::nullopt);
    EXPECT_EQ(ai.numbers(TAIKAI_SCORES, Connect4{}, {.nodes = 20}), Reference{.depth = 1}.move_values(Connect4{}));
    EXPECT_EQ(ai.numbers(TAIKAI_PROBABILITIES, Connect4{}, {.time_us = 1'000}), std::nullopt);
    EXPECT_THAT(top_moves(Connect4{}, ai.numbers(TAIKAI_PROBABILITIES, Connect4{}, {.nodes = 500}).value()),
                testing::ElementsAre(ai.choose(Connect4{}, {.nodes = 500}).move));
}

}  // namespace
}  // namespace taikai::test

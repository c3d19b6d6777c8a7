// The traps that give wrong moves with right values, the table's memory, and refused settings.
#include <set>

#include <gmock/gmock.h>
#include <unistd.h>

#include "positions.hpp"

namespace taikai::test {
namespace {

TEST(Table, TheRootIsStoredButNeverLookedUp) {
    const LoadedAi ai("minimax:table=true", TicTacToe{});
    const Position position = after_moves(TicTacToe{}, "b1");
    const Reply first = ai.choose(position);
    const Reply again = ai.choose(position);
    EXPECT_EQ(again.move, first.move);
    EXPECT_EQ(again.work.nodes, 1U + 8U);

    std::vector<Move> settled;
    Move entered = no_move;
    ai.trace(TicTacToe{}, [&](const taikai_step& step) {
        if (step.ply == 1 && step.phase == TAIKAI_STEP_ENTER) entered = step.move;
        if (step.ply == 1 && step.phase == TAIKAI_STEP_DONE && (step.flags & TAIKAI_STEP_TABLE_HIT) != 0)
            settled.push_back(entered);
    });
    EXPECT_THAT(settled, testing::ElementsAre(1));
}

TEST(Table, TheSameBoardWithTheOtherSideToMoveIsAnotherEntry) {
    const LoadedAi ai("alphabeta:table=true,symmetry=true,depth=end", Othello{});
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const std::vector<Position> game = random_game(Othello{}, seed);
        const Position& position = game[game.size() - 6];
        for (const Position& side : {position, position.after(Othello::pass)}) {
            if (side.must_pass()) continue;
            EXPECT_EQ(ai.numbers(TAIKAI_SCORES, side), Reference{}.move_values(side));
        }
    }
}

// The best reply to a move is learnt on one board, and must be tried first on every image of it.
TEST(Table, AMoveIsMappedBackThroughTheSymmetry) {
    const auto position = after_moves(Othello{}, "d3 c5 f6 f5 e6 e3").as<Othello>();
    const Move move = position.moves().front();
    for (int symmetry = 0; symmetry < Othello::symmetries; ++symmetry) {
        const LoadedAi ai("alphabeta:table=true,symmetry=true,order=table,depth=2", position);
        const Move learnt = ai.choose(after(position, move)).move;
        std::map<Move, std::vector<Move>> replies;
        Move entered = no_move;
        ai.trace(position.transformed(symmetry), [&](const taikai_step& step) {
            if (step.phase == TAIKAI_STEP_ENTER && step.ply == 1) entered = step.move;
            if (step.phase == TAIKAI_STEP_ENTER && step.ply == 2) replies[entered].push_back(step.move);
        });
        EXPECT_EQ(replies.at(Othello::transformed_move(move, symmetry)).front(),
                  Othello::transformed_move(learnt, symmetry))
            << symmetry;
    }
}

TEST(Table, ANewGameForgetsEvenWhenTheStampsWrap) {
    const LoadedAi ai("alphabeta:table=true,symmetry=true", TicTacToe{});
    for (const int games : {1, 65'534, 65'535, 65'536}) {
        EXPECT_EQ(ai.choose(TicTacToe{}).work.nodes, 1'054U);
        EXPECT_LT(ai.choose(TicTacToe{}).work.nodes, 1'054U);
        for (int game = 0; game < games; ++game) ai.new_game();
    }
    EXPECT_EQ(ai.choose(TicTacToe{}).work.nodes, 1'054U);
}

TEST(Table, TakesNoMemoryUntilItIsUsed) {
    const auto mapped_bytes = [] {
        std::size_t pages = 0;
        std::ifstream("/proc/self/statm") >> pages;
        return pages * static_cast<std::size_t>(getpagesize());
    };
    declared_ai("pvs");
    const std::size_t before = mapped_bytes();
    const LoadedAi ai("pvs:table=true,table_size=256MiB,depth=1", Connect4{});
    EXPECT_LT(mapped_bytes(), before + (128U << 20));
    ai.choose(Connect4{});
    EXPECT_GT(mapped_bytes(), before + (128U << 20));
}

TEST(Mtdf, PlaysTheFirstMoveIfNoPassFailedHigh) {
    const Position lost = after_moves(TicTacToe{}, "a1 b1 b2 c3 a2");
    const Reply reply = LoadedAi("mtdf:window=narrow", lost).choose(lost);
    EXPECT_EQ(reply.work.value, -1);
    EXPECT_EQ(reply.move, lost.moves().front());
}

TEST(Ties, FirstIsTheFirstBestMoveInEveryAlgorithm) {
    for (const char* name : {"minimax", "alphabeta", "pvs", "mtdf", "mtdf:table=true,symmetry=true,window=narrow"}) {
        const LoadedAi ai(name, TicTacToe{});
        for (std::size_t i = 1; i < candidate_rows().size(); i += case_stride) {
            const CandidateRow& row = candidate_rows()[i];
            ASSERT_EQ(ai.choose(row.position).move, row.cells.at("alphabeta:ties=random")[0] - '0') << name;
        }
    }
}

TEST(Ties, RandomPlaysEveryBestMoveAndNoOther) {
    const Position position = after_moves(TicTacToe{}, "b1");
    for (const char* name :
         {"alphabeta:ties=random,order=eval", "mtdf:ties=random,table=true", "mtdf:order=random,table=true"}) {
        const LoadedAi ai(name, position);
        std::set<Move> played;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            ai.new_game(seed);
            played.insert(ai.choose(position).move);
        }
        EXPECT_THAT(played, testing::ElementsAre(0, 2, 4, 7)) << name;
    }
}

TEST(Settings, NonsenseIsRefused) {
    EXPECT_EQ(refusal("alphabeta:symmetry=true", Othello{}), "symmetry needs table=true");
    EXPECT_EQ(refusal("minimax:table_size=1MiB", Othello{}), "table_size needs table=true");
    EXPECT_EQ(refusal("pvs:order=eval+table", Othello{}), "order=table needs table=true");
    EXPECT_EQ(refusal("pvs:order=eval+random", Othello{}), "order=random cannot be joined with other rules");
    EXPECT_EQ(refusal("pvs:order=none+eval", Othello{}), "order=none cannot be joined with other rules");
    EXPECT_EQ(refusal("pvs:order=eval+eval", Othello{}), "order names eval twice");
    EXPECT_EQ(refusal("mtdf:eval=discs", Connect4{}), "eval=discs is not for connect4, which has: threats, lines");
    EXPECT_THAT(refusal("mtdf:scoring=shortest", Othello{}),
                testing::StartsWith("scoring=shortest is not for othello"));
    EXPECT_EQ(refusal("scaled:algorithm=minimax,window=narrow", Connect4{}), "minimax has no window to narrow");
}

TEST(OwnSearch, AnEvaluationIsEnough) {
    const Position position = after_moves(Connect4{}, "4453");
    const std::vector<double> truth = Reference{.depth = 3, .eval = "lines"}.move_values(position);
    for (const std::string algorithm : {"minimax", "alphabeta", "pvs", "mtdf"}) {
        for (const std::string scale : {"1", "0.3", "0.0001"}) {  // the last is finer than a null window
            const std::string text = std::string("scaled:table=true,ties=random,algorithm=")
                                         .append(algorithm)
                                         .append(",scale=")
                                         .append(scale);
            const LoadedAi ai(text, position);
            EXPECT_EQ(ai.choose(position).work.value, std::stod(scale) * std::ranges::max(truth)) << text;
            EXPECT_EQ(candidates_of(ai, position), top_moves(position, truth)) << text;
        }
    }
    EXPECT_EQ(LoadedAi("scaled:scale=5,eval=lines", position).numbers(TAIKAI_SCORES, position), truth);
    EXPECT_EQ(declared_ai("scaled").kind, TAIKAI_KIND_SEARCH);
    EXPECT_STREQ(declared_ai("scaled").games, "connect4 ");
}

TEST(OwnSearch, AnOrderingIsEnough) {
    const auto work = [](const char* ai) { return LoadedAi(ai, Connect4{}).choose(Connect4{}).work; };
    EXPECT_EQ(work("middle-first").value, work("alphabeta").value);
    EXPECT_LT(work("middle-first").nodes, work("alphabeta").nodes);
    EXPECT_EQ(work("middle-first:order=none").nodes, work("alphabeta").nodes);
}

TEST(OwnSearch, AnAlgorithmOfOnesOwnMayUseTheNodes) {
    for (const Position& position : random_game(Connect4{}, 1)) {
        const auto result = [&](const char* ai) {
            const Reply reply = LoadedAi(ai, position).choose(position);
            return std::tuple(reply.move, reply.work.value, reply.work.nodes);
        };
        EXPECT_EQ(result("by-hand"), result("alphabeta"));
    }
}

TEST(OwnSearch, AWildEvaluationNeverBeatsAWin) {
    const Position position = after_moves(Connect4{}, "717171");
    EXPECT_EQ(LoadedAi("scaled:depth=1,scale=1e30", position).choose(position).move, 6);
    EXPECT_THAT([&] { LoadedAi("scaled:scale=0", position).choose(position); },
                testing::ThrowsMessage<std::runtime_error>("the evaluation returned NaN"));
}

TEST(OwnRule, CandidatesFoundByChanceGiveNoProbabilities) {
    const Position start = Connect4{};
    EXPECT_FALSE(LoadedAi("whimsical", start).numbers(TAIKAI_PROBABILITIES, start));
}

}  // namespace
}  // namespace taikai::test

#include <gmock/gmock.h>

#include <taikai/analysis/cross_check.hpp>

namespace taikai {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::uint32_t solved_flags = TAIKAI_SOLVED | TAIKAI_TO_END;

// Rows of made-up searches of one position.
class CrossCheck : public testing::Test {
protected:
    void pose(const Position& game, std::optional<int> score = {}, std::vector<std::pair<Move, int>> moves = {}) {
        plan.game = game;
        plan.positions = {TestPosition({Line(game), 1, score, std::move(moves)})};
    }
    CompareRow& add(const std::string& name, double value, std::uint32_t flags, std::uint64_t depth = 4,
                    std::vector<Setting> settings = {}) {
        plan.contenders.push_back({{.spec = {.name = name},
                                    .game = plan.game,
                                    .ai = {.name = name, .params = {{.name = "eval"}}},
                                    .settings = std::move(settings)}});
        return rows.emplace_back(CompareRow{0, rows.size(), 19, value, flags, {.depth_sum = depth}});
    }
    std::string mismatch(CompareRow& row) const {
        check_stated_answer(plan, row);
        return row.checked ? row.mismatch : "unchecked";
    }

    ComparePlan plan;
    std::vector<CompareRow> rows;
};

TEST_F(CrossCheck, ExactSearchesOfOneDepthAndEvaluationMustAgree) {
    pose(Othello{});
    add("one", 5, TAIKAI_MINIMAX);
    add("deeper", 6, TAIKAI_MINIMAX, 5);
    add("inexact", 7, 0);
    add("discs", 8, TAIKAI_MINIMAX, 4, {{"eval", "discs"}});
    add("same", 5, TAIKAI_MINIMAX, 4, {{"table", "true"}});
    EXPECT_THAT(disagreements(plan, rows), IsEmpty());
    add("broken", 9, TAIKAI_MINIMAX, 4, {{"order", "eval"}});
    EXPECT_THAT(disagreements(plan, rows), ElementsAre(HasSubstr("one and broken disagree")));
}

TEST_F(CrossCheck, ProofsOnDifferentScalesMustAgreeOnTheWinner) {
    pose(Connect4{});
    add("outcome", 1, solved_flags | TAIKAI_MINIMAX, 9, {{"scoring", "outcome"}});
    add("shortest", 7, solved_flags | TAIKAI_MINIMAX, 9, {{"scoring", "shortest"}});
    add("stones", 4, solved_flags);
    EXPECT_THAT(disagreements(plan, rows), IsEmpty());
    add("broken", 0, solved_flags);
    EXPECT_THAT(disagreements(plan, rows), ElementsAre(HasSubstr("both claim to have solved it")));
}

TEST_F(CrossCheck, ConnectFourScoresAreComparedBySignUnlessTheScaleIsKnown) {
    pose(Connect4{}, 5);
    EXPECT_EQ(mismatch(add("sign", 1, solved_flags)), "");
    EXPECT_EQ(mismatch(add("guess", -3, 0)), "unchecked");
    EXPECT_EQ(mismatch(add("wrong", 0, solved_flags)), "its value is 0, but the file states 5");
    CompareRow& row = add("stones", 1, solved_flags);
    plan.contenders.back().entrant.ai.flags = TAIKAI_SOLVER;
    EXPECT_EQ(mismatch(row), "its value is 1, but the file states 5");
}

TEST_F(CrossCheck, OthelloScoresAndMovesAreComparedExactly) {
    pose(Othello{}, 18, {{26, 18}, {19, 12}});
    EXPECT_EQ(mismatch(add("near", 16, solved_flags)), "its value is 16, but the file states 18");
    EXPECT_THAT(mismatch(add("guess", 250, 0)), HasSubstr("its move d3 scores 12"));
    EXPECT_EQ(mismatch(add("any win", 1, solved_flags)), "");
}

}  // namespace
}  // namespace taikai

// Problems with known answers. Those that take minutes are disabled: run them with --gtest_also_run_disabled_tests.
#include <fstream>
#include <sstream>
#include <support/data.hpp>

#include <gtest/gtest.h>

#include <taikai/games/notation.hpp>

#include "harness.hpp"

namespace taikai::test {
namespace {

class SolverOnPublicData : public testing::Test {
protected:
    void SetUp() override {
        if (public_file("othello").empty()) GTEST_SKIP() << "TAIKAI_PUBLIC_DATA is not set";
#ifdef __SANITIZE_ADDRESS__
        GTEST_SKIP() << "too slow under the sanitizers";
#endif
    }

    static std::vector<std::string> first_lines(const char* name, std::size_t count) {
        std::ifstream file(public_file(name));
        std::vector<std::string> lines;
        for (std::string line; lines.size() < count && std::getline(file, line);) lines.push_back(line);
        EXPECT_EQ(lines.size(), count) << name;
        return lines;
    }

    // A line is the board, then "; A1:+2" for each move, the best first.
    static void expect_fforum(const char* name, std::size_t count) {
        solver::Solver solver(Othello{}, solver::default_settings(Othello{}));
        for (const std::string& line : first_lines(name, count)) {
            const Position position = parse_board(Othello{}, line.substr(0, line.find(';')));
            const auto stated_score = [&](std::size_t at) { return std::stoi(line.substr(line.find(':', at) + 1)); };
            const SolverAnswer answer = chosen(solver, position);
            std::string move = position.move_text(answer.move);
            move[0] = static_cast<char>(std::toupper(move[0]));
            EXPECT_TRUE(answer.solved()) << line;
            EXPECT_EQ(answer.work.value, stated_score(0)) << line;
            EXPECT_EQ(stated_score(line.find(move)), stated_score(0)) << line;
        }
    }

    // A line is the moves, then the score.
    static void expect_pons(const char* name, std::size_t count) {
        solver::Solver solver(Connect4{}, solver::default_settings(Connect4{}));
        for (const std::string& line : first_lines(name, count)) {
            const std::size_t space = line.find(' ');
            const SolverAnswer answer = chosen(solver, parse_moves(Connect4{}, line.substr(0, space)).position);
            EXPECT_TRUE(answer.solved()) << line;
            EXPECT_EQ(answer.work.value, std::stoi(line.substr(space))) << line;
        }
    }
};

TEST_F(SolverOnPublicData, FForum1To19) { expect_fforum("othello/fforum-1-19.obf", 19); }
TEST_F(SolverOnPublicData, FForum20To37) { expect_fforum("othello/fforum-20-39.obf", 18); }

TEST_F(SolverOnPublicData, PonsQuickSets) {
    for (const char* name :
         {"connect4/Test_L3_R1", "connect4/Test_L2_R1", "connect4/Test_L1_R1", "connect4/Test_L2_R2"})
        expect_pons(name, 1000);
    expect_pons("connect4/Test_L1_R2", 20);
}

TEST_F(SolverOnPublicData, DISABLED_FForum20To44) {
    expect_fforum("othello/fforum-20-39.obf", 20);
    expect_fforum("othello/fforum-40-59.obf", 5);
}

TEST_F(SolverOnPublicData, DISABLED_PonsSlowSet) { expect_pons("connect4/Test_L1_R2", 1000); }

}  // namespace
}  // namespace taikai::test

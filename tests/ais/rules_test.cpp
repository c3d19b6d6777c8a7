#include <set>

#include <gmock/gmock.h>

#include "positions.hpp"

namespace taikai::test {
namespace {

using testing::ElementsAre;

std::vector<Move> candidates_named(const char* ai, const Position& position) {
    return candidates_of(LoadedAi(ai, position), position);
}

TEST(Ladder, HasTheExpectedCandidatesInEveryPosition) {
    const auto& rows = candidate_rows();
    ASSERT_EQ(rows.size(), 4520U);
    ASSERT_EQ(rows[0].cells.size(), 17U);
    for (const auto& column : rows[0].cells) {
        const std::string& name = column.first;
        const LoadedAi ai(name, TicTacToe{});
        for (std::size_t i = 0; i < rows.size(); i += case_stride) {
            const Position& position = rows[i].position;
            const std::string& expected = rows[i].cells.at(name);
            const auto is_expected = [&](Move move) {
                return expected.find(static_cast<char>('0' + move)) != std::string::npos;
            };
            std::vector<double> chances;
            for (const Move move : position.moves())
                chances.push_back(is_expected(move) ? 1.0 / static_cast<double>(expected.size()) : 0);
            ASSERT_EQ(ai.numbers(TAIKAI_PROBABILITIES, position), chances) << name << " at " << board_text(position);
            ASSERT_TRUE(is_expected(ai.choose(position).move)) << name << " at " << board_text(position);
        }
    }
}

TEST(Ladder, AnswersToTheSeriesNames) {
    for (const std::string& pair : split("ai1=first ai2=random ai3=center ai4=center-corner ai5=win ai6=win-block "
                                         "ai7=center-win-block ai6s=safe ai7s=center-safe ai8s=threat ai9s=fork "
                                         "ai10s=lines ai11s=shape ai12s=unbeaten ai13s=stubborn ai14s=expert",
                                         ' '))
        EXPECT_EQ(declared_ai(split(pair, '=')[0]).name, split(pair, '=')[1]);
}

TEST(Ladder, EachParameterSetsItsScore) {
    const auto score = [](const char* ai, const char* moves, std::size_t index) {
        return LoadedAi(ai, TicTacToe{}).numbers(TAIKAI_SCORES, after_moves(TicTacToe{}, moves)).value()[index];
    };
    EXPECT_EQ(score("shape:one=7", "", 0), 3 * 7);
    EXPECT_EQ(score("expert:one=0,their_one=7", "b2", 0), 3 * 7);
    EXPECT_EQ(score("expert:one=0,their_one=0,two=7", "a1 c3", 0), 7);
    EXPECT_EQ(score("unbeaten:win=7", "a1 a2 b1 b2", 0), 7);
    EXPECT_EQ(score("unbeaten:fork=7", "a1 b1 b2 c3", 1), 7);
    EXPECT_EQ(score("stubborn:trap=7", "a1 b2 c3", 0), 7);
    EXPECT_EQ(score("stubborn:defeat=7", "a1 b1 b2 c3 a2", 0), 2 * 7);
}

TEST(ConnectFourRules, WinBeforeTheyBlock) {
    EXPECT_THAT(candidates_named("win", after_moves(Connect4{}, "717171")), ElementsAre(6));
    EXPECT_THAT(candidates_named("win-block", after_moves(Connect4{}, "717171")), ElementsAre(6));
    EXPECT_THAT(candidates_named("win-block", after_moves(Connect4{}, "71717")), ElementsAre(6));
    EXPECT_EQ(candidates_named("win", after_moves(Connect4{}, "71717")).size(), 7U);
    EXPECT_STREQ(declared_ai("win-block").games, "tictactoe connect4 ");
    EXPECT_STREQ(declared_ai("center-win-block").games, "tictactoe ");
}

int corner_rule(const Position& position, Move move) {
    const int corner = (move / 8 < 4 ? 0 : 56) + (move % 8 < 4 ? 0 : 7);
    if (move == corner) return 1;
    const bool beside = std::abs(move / 8 - corner / 8) <= 1 && std::abs(move % 8 - corner % 8) <= 1;
    return beside && position.owner(corner) == nobody ? -1 : 0;
}

TEST(OthelloRules, FollowTheirDefinitions) {
    const std::map<std::string, std::function<double(const Position&, Move)>> rules{
        {"greedy", [](const Position& at, Move move) { return at.after(move).as<Othello>().discs(at.side()); }},
        {"mobility",
         [](const Position& at, Move move) {
             return at.after(move).must_pass() ? 0 : -static_cast<double>(at.after(move).moves().size());
         }},
        {"corners", corner_rule},
        {"weights",
         [](const Position&, Move move) { return search::othello::square_values[static_cast<std::size_t>(move)]; }}};
    for (const auto& [name, rule] : rules) {
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            for (const Position& position : random_game(Othello{}, seed)) {
                std::vector<double> scores;
                for (const Move move : position.moves()) scores.push_back(rule(position, move));
                ASSERT_EQ(candidates_named(name.c_str(), position), top_moves(position, scores)) << name;
            }
        }
    }
}

TEST(OthelloRules, DrawAmongTies) {
    const LoadedAi ai("greedy", Othello{});
    std::set<Move> played;
    for (int game = 0; game < 100; ++game) played.insert(ai.choose(Othello{}).move);
    EXPECT_EQ(played.size(), 4U);
}

}  // namespace
}  // namespace taikai::test

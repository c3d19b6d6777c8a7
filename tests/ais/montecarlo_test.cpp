#include <numeric>

#include <gmock/gmock.h>

#include <taikai/sdk/mcts/playout.hpp>

#include "positions.hpp"

namespace taikai::test {
namespace {

// Random first moves followed by random play is random play, whose rates are known.
TEST(MonteCarlo, PlayoutsAreUniformlyRandom) {
    const std::map<std::string_view, double> first_players_lead{
        {"tictactoe", 737.0 / 1260 - 121.0 / 420}, {"othello", 0.4542 - 0.5041}, {"connect4", 0.5559 - 0.4415}};
    const std::size_t playouts = 200'000 / case_stride / case_stride;
    for (const Position& game : all_games()) {
        const auto means =
            LoadedAi("montecarlo:playouts=" + std::to_string(playouts), game).numbers(TAIKAI_SCORES, game).value();
        EXPECT_NEAR(std::reduce(means.begin(), means.end()) / static_cast<double>(means.size()),
                    first_players_lead.at(game.game()), 4 / std::sqrt(playouts))
            << game.game();
    }
}

TEST(MonteCarlo, CountsPlayoutsAndClaimsNoDepth) {
    for (const char* text : {"montecarlo", "mcts"}) {
        const taikai_work work = LoadedAi(text, Connect4{}).choose(Connect4{}).work;
        EXPECT_EQ(work.playouts, 1'000U);
        EXPECT_EQ(work.depth, 0U);
        EXPECT_EQ(work.flags, TAIKAI_HAS_VALUE);
    }
}

TEST(MonteCarlo, TheSeedAloneDecides) {
    for (const char* text : {"montecarlo:playouts=100", "mcts:playouts=100"}) {
        const LoadedAi ai(text, Connect4{});
        const auto scores = [&](std::uint64_t seed) {
            ai.new_game(seed);
            return ai.numbers(TAIKAI_SCORES, Connect4{}).value();
        };
        const std::vector<double> first = scores(1);
        EXPECT_NE(scores(2), first);
        EXPECT_EQ(scores(1), first);
    }
}

// Late in a game many playouts end with squares left, which is where playing several at once could go wrong.
TEST(MonteCarlo, OthelloPlayoutsAreThoseOfOneGameAfterAnother) {
    constexpr std::size_t playouts = 203;
    const LoadedAi ai("montecarlo:playouts=" + std::to_string(playouts), Othello{});
    for (const std::uint64_t seed : {1, 2, 3}) {
        for (const Position& position : random_game(Othello{}, seed)) {
            Random turns(seed);
            MoveList order = position.moves();
            turns.shuffle(order);
            Random random(turns());
            std::map<Move, std::pair<double, int>> sums;
            for (std::size_t i = 0; i < playouts; ++i) {
                const Move move = order[i % order.size()];
                sums[move].first -= mcts::playout(after(position.as<Othello>(), move), random);
                ++sums[move].second;
            }
            std::vector<double> means;
            means.reserve(sums.size());
            for (const auto& [move, sum] : sums) means.push_back(sum.first / sum.second);
            ai.new_game(seed);
            ASSERT_EQ(ai.numbers(TAIKAI_SCORES, position), means) << position_text(position);
        }
    }
}

TEST(MonteCarlo, BeatsRandomPlay) {
    for (const char* text : {"montecarlo:playouts=200", "mcts:playouts=200"}) {
        for (const Position& game : {Position(Othello{}), Position(Connect4{})}) {
            const LoadedAi ai(text, game);
            Random random(1);
            int games = 0;
            int wins = 0;
            for (std::size_t number = 0; number < 26; number += case_stride, ++games) {
                const int side = static_cast<int>(number % 2);
                Position at = game;
                while (!at.is_over())
                    at.play(at.side() == side && !at.must_pass() ? ai.choose(at).move : random.pick(at.moves()));
                wins += at.outcome() == (side == 0 ? Outcome::first_wins : Outcome::second_wins) ? 1 : 0;
            }
            EXPECT_GT(wins, 0.85 * games) << text << " in " << game.game();
        }
    }
}

TEST(Mcts, ProvesTicTacToePositions) {
    const LoadedAi ai("mcts:playouts=1e8,exploration=5", TicTacToe{});
    for (std::size_t i = 0; i < candidate_rows().size(); i += case_stride) {
        const Position& position = candidate_rows()[i].position;
        if (position.empties() > 6) continue;
        const std::vector<double> truth = Reference{}.move_values(position);
        const Reply reply = ai.choose(position);
        ASSERT_EQ(reply.work.flags, TAIKAI_HAS_VALUE | TAIKAI_SOLVED) << board_text(position);
        ASSERT_EQ(reply.work.value, std::ranges::max(truth)) << board_text(position);
        ASSERT_THAT(top_moves(position, truth), testing::Contains(reply.move)) << board_text(position);
    }
}

TEST(Mcts, ProvesOthelloEndingsButNotTheirMargin) {
    const LoadedAi ai("mcts:playouts=1e8,exploration=5", Othello{});
    for (std::uint64_t seed = 0; seed < 40; seed += case_stride) {
        const Position position = random_game(Othello{}, seed).end()[-6];
        std::vector<double> truth = Reference{}.move_values(position);
        for (double& value : truth) value = std::clamp(value, -1.0, 1.0);
        const Reply reply = ai.choose(position);
        EXPECT_EQ(reply.work.flags, TAIKAI_HAS_VALUE);
        EXPECT_EQ(reply.work.value, std::ranges::max(truth));
        EXPECT_THAT(top_moves(position, truth), testing::Contains(reply.move));
    }
}

TEST(Mcts, LessExplorationGrowsADeeperTree) {
    const auto nodes = [](const char* text) { return LoadedAi(text, Connect4{}).choose(Connect4{}).work.nodes; };
    EXPECT_GT(nodes("mcts:exploration=0.2"), nodes("mcts:exploration=5"));
}

}  // namespace
}  // namespace taikai::test

#include <gtest/gtest.h>

#include <taikai/analysis/game_graph.hpp>
#include <taikai/analysis/positions.hpp>

namespace taikai {
namespace {

int plain_minimax(const Position& position) {
    if (position.is_over()) return position.final_score();
    int best = -position.max_score();
    for (const Move move : position.moves()) best = std::max(best, -plain_minimax(position.after(move)));
    return best;
}

TEST(GameGraph, HoldsEveryPositionOfTicTacToeAndADraw) {
    EXPECT_EQ(GameGraph::of(TicTacToe{}).nodes().size(), 5478U);
    EXPECT_EQ(perfect_value(TicTacToe{}), 0);
    // After a centre opening, only the corners hold the draw.
    EXPECT_EQ(perfect_move_values(after(TicTacToe{}, 4)), (std::vector{0, -1, 0, -1, -1, 0, -1, 0}));
    EXPECT_EQ(GameGraph::of(TicTacToe{}).find(TicTacToe{.mine = 1}), std::nullopt);
}

// Endgames stand in for a small game with passes and margins, where lines of different lengths meet.
TEST(GameGraph, SolvesAnyGame) {
    for (const auto& [game, plies] : {std::pair<Position, int>{Othello{}, 53}, {Connect4{}, 33}}) {
        for (const TestPosition& test : random_positions(game, 40, plies, 7, "").positions) {
            const Position& root = test.asked.position;
            const GameGraph graph = GameGraph::from(root).value();
            EXPECT_EQ(graph.nodes().front().value, plain_minimax(root));
            for (std::size_t at = 0; at < graph.nodes().size(); ++at) {
                const GameGraph::Node& node = graph.nodes()[at];
                ASSERT_EQ(graph.find(graph.line(at).position), at);
                for (std::size_t edge = node.first_edge; edge < node.end_edge; ++edge)
                    ASSERT_GT(graph.edges()[edge], at);
            }
        }
    }
}

}  // namespace
}  // namespace taikai

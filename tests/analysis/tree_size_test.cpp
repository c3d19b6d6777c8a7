#include <gtest/gtest.h>

#include <taikai/analysis/positions.hpp>
#include <taikai/analysis/tree_size.hpp>

namespace taikai {
namespace {

std::uint64_t nodes_one_by_one(const Position& position, int depth) {
    std::uint64_t nodes = 1;
    if (depth > 0)
        for (const Move move : position.moves()) nodes += nodes_one_by_one(position.after(move), depth - 1);
    return nodes;
}

std::vector<Position> seeded_positions(const Position& game, std::size_t count, int plies) {
    std::vector<Position> positions;
    for (const TestPosition& test : random_positions(game, count, plies, 7, "").positions)
        positions.push_back(test.asked.position);
    return positions;
}

struct TreeCase {
    Position game;
    int plies;
    int depth;
};

TEST(FullTree, FromTheStartIsTheSumOfThePerftCounts) {
    EXPECT_EQ(count_full_tree(TicTacToe{}, to_the_end, 0), 549'946U);
    EXPECT_EQ(count_full_tree(Othello{}, 7, 1'000'000), 1U + 4 + 12 + 56 + 244 + 1396 + 8200 + 55092);
    EXPECT_EQ(count_full_tree(Connect4{}, 7, 1'000'000), 1U + 7 + 49 + 343 + 2401 + 16807 + 117649 + 823536);
}

TEST(FullTree, MatchesAPlainCountAcrossPassesAndEarlyEndings) {
    for (const auto& [game, plies, depth] : {TreeCase{TicTacToe{}, 3, 4},
                                             {TicTacToe{}, 4, to_the_end},
                                             {Othello{}, 53, to_the_end},
                                             {Othello{}, 53, 6},
                                             {Connect4{}, 31, to_the_end},
                                             {Connect4{}, 20, 4}}) {
        for (const Position& position : seeded_positions(game, 10, plies))
            EXPECT_EQ(count_full_tree(position, depth, most_counted_nodes), nodes_one_by_one(position, depth));
    }
}

TEST(FullTree, IsCountedUpToTheLimitAndNoFurther) {
    for (int repeat = 0; repeat < 2; ++repeat) {  // the second time it is in the cache
        EXPECT_EQ(count_full_tree(Connect4{}, 4, 2800), std::nullopt);
        EXPECT_EQ(count_full_tree(Connect4{}, 4, 2801), 2801U);
    }
    EXPECT_TRUE(measure_full_tree(Connect4{}, 9).exact);  // 46 million nodes
    EXPECT_FALSE(measure_full_tree(Connect4{}, 10).exact);
}

TEST(FullTree, EstimatesAreWithinTenPercent) {
    for (const auto& [game, plies, depth] :
         {TreeCase{Othello{}, 20, 7}, {Othello{}, 49, to_the_end}, {Connect4{}, 8, 9}, {Connect4{}, 24, to_the_end}}) {
        int estimated = 0;
        for (const Position& position : seeded_positions(game, 5, plies)) {
            const auto exact = static_cast<double>(count_full_tree(position, depth, UINT64_MAX).value());
            const FullTree guess = estimate_full_tree(position, depth, careful_effort, position.hash());
            EXPECT_NEAR(guess.nodes / exact, 1, guess.exact ? 0 : 0.1) << game.game() << " after " << plies;
            estimated += guess.exact ? 0 : 1;
        }
        EXPECT_GT(estimated, 0) << game.game() << " after " << plies;
    }
}

TEST(FullTree, SmallEffortsAreRightOnAverageAndRepeatable) {
    const Position position = seeded_positions(Othello{}, 1, 20).front();
    constexpr int runs = 5000;
    double sum = 0;
    for (std::uint64_t seed = 0; seed < runs; ++seed) sum += estimate_full_tree(position, 5, 1, seed).nodes;
    EXPECT_NEAR(sum / runs / static_cast<double>(count_full_tree(position, 5, UINT64_MAX).value()), 1, 0.05);
    EXPECT_EQ(estimate_full_tree(position, 5, 50, 3).nodes, estimate_full_tree(position, 5, 50, 3).nodes);
}

TEST(FullTree, BelongsOnlyToSearchesWithNodesAndADepth) {
    EXPECT_EQ(full_tree_depth({.nodes = 9, .depth = 3}), 3);
    EXPECT_EQ(full_tree_depth({.flags = TAIKAI_TO_END, .nodes = 9, .depth = 3}), to_the_end);
    EXPECT_EQ(full_tree_depth({.nodes = 9, .depth = UINT64_MAX}), to_the_end);
    EXPECT_EQ(full_tree_depth({.nodes = 9}), std::nullopt);
    EXPECT_EQ(full_tree_depth({.depth = 3}), std::nullopt);
    EXPECT_EQ(full_tree_depth({.nodes = 9, .playouts = 9, .depth = 3}), std::nullopt);
}

}  // namespace
}  // namespace taikai

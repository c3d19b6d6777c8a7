#include <set>

#include <gtest/gtest.h>

#include <taikai/games/notation.hpp>
#include <taikai/match/opening.hpp>
#include <taikai/plan/fresh_openings.hpp>

namespace taikai {
namespace {

Line fresh_opening(FreshOpenings& openings, std::uint64_t number) {
    FreshOpenings::Bookmark bookmark;
    Line line;
    openings.get(number, bookmark, line);
    return line;
}

// The first opening of the nth block of a stage.
constexpr std::uint64_t block_start(int stage, std::uint64_t block) {
    return (std::uint64_t{1} << (17 + stage)) - (1 << 17) + (block << 20);
}

TEST(FreshOpenings, DifferWithinAndAcrossBlocks) {
    for (const Position& game : {Position(Othello{}), Position(Connect4{})}) {
        FreshOpenings openings(game, 1);
        std::set<std::uint64_t> seen;
        for (const auto& [stage, block] : {std::pair{0, 0U}, {1, 0U}, {4, 0U}, {4, 1U}, {9, 17U}, {9, 18U}}) {
            for (std::uint64_t i = 0; i < 200; ++i) {
                const Line line = fresh_opening(openings, block_start(stage, block) + i);
                ASSERT_EQ(line.moves.size(), static_cast<std::size_t>(10 + stage));
                ASSERT_EQ(parse_moves(game, moves_text(game, line.moves)), line);
                const std::uint64_t hash = symmetric_hash(line.position);
                ASSERT_TRUE(seen.insert(hash).second);
                const std::uint64_t blocks_in_stage = std::uint64_t{1} << std::max(stage - 3, 0);
                ASSERT_EQ(hash % blocks_in_stage, block) << "this is what keeps the blocks apart";
            }
        }
    }
}

TEST(FreshOpenings, DoNotDependOnWhatWasAskedBefore) {
    FreshOpenings in_order(Connect4{}, 7);
    FreshOpenings at_once(Connect4{}, 7);
    for (std::uint64_t number = 0; number < 3000; number += 50) fresh_opening(in_order, number);
    EXPECT_EQ(fresh_opening(at_once, 2999), fresh_opening(in_order, 2999));
    EXPECT_EQ(fresh_opening(at_once, 3), fresh_opening(in_order, 3));
}

// Stored games are reused on the strength of this. If it must change, raise games_version.
TEST(FreshOpenings, StayAsReleased) {
    const auto text = [](const Position& game, std::uint64_t number) {
        FreshOpenings openings(game, 1);
        return moves_text(game, fresh_opening(openings, number).moves);
    };
    EXPECT_EQ(text(Othello{}, 999), "d3 c3 f5 d2 c4 c5 b4 d6 e6 g6");
    EXPECT_EQ(text(Othello{}, block_start(9, 17) + 99), "d3 c5 f6 e3 b5 e6 c3 b3 f3 c4 d2 g3 b4 c1 b2 a5 g2 h1 f5");
    EXPECT_EQ(text(Connect4{}, 999), "1 2 4 1 7 3 5 6 5 7");
    EXPECT_EQ(text(Connect4{}, block_start(9, 17) + 99), "1 6 7 4 5 6 3 2 4 2 2 3 5 1 2 4 6 2 7");
}

}  // namespace
}  // namespace taikai

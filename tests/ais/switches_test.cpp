// Aspiration, reductions, ProbCut and the perfect order. That aspiration is exact is tested with every other variant.
#include <gmock/gmock.h>

#include <taikai/sdk/search/options.hpp>

#include "any_game.hpp"

namespace taikai::test {
namespace {

using search::Counter;

std::uint64_t count_of(const Reply& reply, Counter counter) {
    return reply.work.counters[static_cast<std::size_t>(counter)];
}

std::vector<Position> some_midgames() {
    std::vector<Position> positions;
    for (std::uint64_t seed = 0; seed < 26; seed += case_stride) positions.push_back(random_game(Othello{}, seed)[20]);
    return positions;
}

TEST(Aspiration, EachMissIsOneMoreSearchOfTheRoot) {
    std::uint64_t misses = 0;
    for (const Position& position : some_midgames()) {
        const Reply reply = LoadedAi("pvs:depth=4,aspiration=true,aspiration_width=0.1", position).choose(position);
        EXPECT_EQ(reply.by_ply[0], 4 + count_of(reply, Counter::window_misses));
        EXPECT_NE(reply.work.flags & TAIKAI_MINIMAX, 0U);
        misses += count_of(reply, Counter::window_misses);
    }
    EXPECT_GT(misses, 0U);
}

TEST(Shortcuts, SaveNodesMostlyKeepTheMoveAndClaimNothing) {
    for (const std::string name : {"alphabeta", "pvs", "mtdf"}) {
        const std::string exact = name + ":depth=6,deepening=true,table=true,order=table+eval";
        for (const auto& [shortcut, counter] :
             {std::pair{",reductions=true", Counter::reductions}, {",probcut=true", Counter::probcuts}}) {
            std::array<std::uint64_t, 2> nodes{};
            std::size_t other_moves = 0;
            for (const Position& position : some_midgames()) {
                const Reply full = LoadedAi(exact, position).choose(position);
                const Reply quick = LoadedAi(exact + shortcut, position).choose(position);
                ASSERT_EQ(quick.work.flags, TAIKAI_HAS_VALUE);
                ASSERT_GT(count_of(quick, counter), 0U);
                ASSERT_EQ(count_of(full, counter), 0U);
                nodes = {nodes[0] + full.work.nodes, nodes[1] + quick.work.nodes};
                other_moves += quick.move != full.move ? 1 : 0;
            }
            // ProbCut's bounds are weak, so MTD(f) needs more passes, which at this depth eat up the saving.
            const bool is_a_wash = name == "mtdf" && counter == Counter::probcuts;
            EXPECT_LT(nodes[1], nodes[0] * (is_a_wash ? 6 : 4) / 5) << exact << shortcut;
            EXPECT_LE(other_moves, 5U) << exact << shortcut;
        }
    }
}

TEST(Shortcuts, AVastMarginLeavesProbCutExactAcrossExtraTurns) {
    const taikai_game_rules& game = loaded_game("kalah");
    const LoadedAi exact("pvs:depth=6", game);
    const LoadedAi careful("pvs:depth=6,probcut=true,probcut_margin=100", game);
    const std::vector<Played> turns = random_turns(AnyPosition(game), 1);
    for (const Played& turn : std::span(turns).first(8)) {
        const Reply reply = careful.choose(turn);
        EXPECT_EQ(reply.work.value, exact.choose(turn).work.value);
        EXPECT_GT(reply.work.nodes, exact.choose(turn).work.nodes);
    }
}

TEST(Shortcuts, MarginsFollowTheEvaluationsScale) {
    const Position position = after_moves(Connect4{}, "44553");
    const auto probcuts = [&](const std::string& scale) {
        return count_of(LoadedAi("scaled:depth=7,probcut=true,scale=" + scale, position).choose(position),
                        Counter::probcuts);
    };
    EXPECT_GT(probcuts("1"), 0U);
    EXPECT_NEAR(static_cast<double>(probcuts("1000")) / static_cast<double>(probcuts("10")), 1, 0.1);
}

TEST(Shortcuts, ASearchToTheEndStaysExact) {
    const Reply reply = LoadedAi("alphabeta:reductions=true,probcut=true", TicTacToe{}).choose(TicTacToe{});
    EXPECT_EQ(reply.work.nodes, 18'297U);
    EXPECT_TRUE(is_solved(reply));
}

TEST(Switches, NonsenseIsRefused) {
    EXPECT_EQ(refusal("pvs:aspiration=true,deepening=false", Othello{}), "aspiration needs deepening=true");
    EXPECT_EQ(refusal("pvs:probcut_margin=2", Othello{}), "probcut_margin needs probcut=true");
    EXPECT_EQ(refusal("pvs:probcut_margin=2,probcut=false", Othello{}), "");
    EXPECT_EQ(refusal("pvs:order=eval+perfect", Othello{}), "order=perfect cannot be joined with other rules");
    EXPECT_THAT(refusal("scaled:algorithm=mtdf,aspiration=true", Connect4{}), testing::StartsWith("aspiration is not"));
    EXPECT_THAT(refusal("scaled:algorithm=minimax,probcut=true", Connect4{}), testing::StartsWith("minimax has no"));
}

// With seven moves everywhere, the smallest tree has 7^ceil(d/2) + 7^floor(d/2) - 1 nodes at ply d (Knuth and Moore).
TEST(PerfectOrder, VisitsTheMinimalTreeOfTheTextbook) {
    const Reply reply = LoadedAi("alphabeta:depth=5,order=perfect", Connect4{}).choose(Connect4{});
    EXPECT_THAT(std::span(reply.by_ply).first(6), testing::ElementsAre(1, 7, 13, 55, 97, 391));
    EXPECT_EQ(reply.work.evaluations, 391U);
}

void expect_fewest_nodes(const std::string& depth, const auto& game, const Asked& asked) {
    const auto searched = [&](const std::string& order) {
        const LoadedAi ai("alphabeta:" + depth + ",order=" + order, game);
        return ai.choose(asked).work;
    };
    const taikai_work perfect = searched("perfect");
    EXPECT_EQ(perfect.first_move_cutoffs, perfect.cutoffs);
    for (const char* order : {"none", "eval", "eval+history", "killers+history", "random"}) {
        const taikai_work other = searched(order);
        EXPECT_EQ(perfect.value, other.value) << order;
        EXPECT_LE(perfect.nodes, other.nodes) << order;
    }
}

TEST(PerfectOrder, NoOtherOrderNeedsFewerNodes) {
    for (const Position& position : random_game(Othello{}, 2)) expect_fewest_nodes("depth=3", position, position);
    for (std::size_t i = 0; i < candidate_rows().size(); i += 29 * case_stride)
        if (const Position& position = candidate_rows()[i].position; position.empties() < 8)
            expect_fewest_nodes("depth=end", position, position);
    for (const char* name : {"kalah", "checkers"})
        for (const Played& turn : random_turns(AnyPosition(loaded_game(name)), 1))
            expect_fewest_nodes("depth=4", loaded_game(name), turn);
}

}  // namespace
}  // namespace taikai::test

#include <gmock/gmock.h>

#include "positions.hpp"

namespace taikai::test {
namespace {

taikai_work first_search(const std::string& ai, const Position& position) {
    return LoadedAi(ai, position).choose(position).work;
}

TEST(NodeCounts, FromTheEmptyTicTacToeBoard) {
    const std::map<std::string, std::uint64_t> expected{{"minimax", 549'946},
                                                        {"minimax:table=true", 16'168},
                                                        {"minimax:table=true,symmetry=true", 2'271},
                                                        {"alphabeta", 18'297},
                                                        {"alphabeta:window=narrow", 16'811},
                                                        {"alphabeta:scoring=shortest", 20'866},
                                                        {"alphabeta:order=eval", 1'496},
                                                        {"alphabeta:table=true,symmetry=true", 1'054},
                                                        {"alphabeta:table=true,symmetry=true,window=narrow", 832},
                                                        {"alphabeta:table=true,symmetry=true,order=eval", 239},
                                                        {"pvs", 18'016},
                                                        {"pvs:table=true,symmetry=true", 966},
                                                        {"mtdf", 17'125},
                                                        {"mtdf:table=true,symmetry=true", 877}};
    for (const auto& [ai, nodes] : expected) {
        const taikai_work work = first_search(ai, TicTacToe{});
        EXPECT_EQ(work.nodes, nodes) << ai;
        EXPECT_EQ(work.visited, nodes) << ai;
        EXPECT_EQ(work.depth, 9U) << ai;
        EXPECT_EQ(work.value, 0) << ai;
        EXPECT_FALSE(std::signbit(work.value)) << ai;
        EXPECT_EQ(work.flags, TAIKAI_HAS_VALUE | TAIKAI_SOLVED | TAIKAI_TO_END | TAIKAI_MINIMAX) << ai;
    }
}

TEST(NodeCounts, AlphaBetaCutoffs) {
    const taikai_work work = first_search("alphabeta", TicTacToe{});
    EXPECT_EQ(work.cutoffs, 4'237U);
    EXPECT_EQ(work.first_move_cutoffs, 3'325U);
    EXPECT_EQ(work.skipped_moves, 6'930U);
    EXPECT_EQ(work.table_hits + work.evaluations, 0U);
}

TEST(NodeCounts, MinimaxByPlyIsPerft) {
    const Reply reply = LoadedAi("minimax", Othello{}).choose(Othello{});
    EXPECT_THAT(std::span(reply.by_ply).first(6), testing::ElementsAre(1, 4, 12, 56, 244, 0));
    EXPECT_EQ(reply.work.evaluations, 244U);
    EXPECT_EQ(reply.work.depth, 4U);
    EXPECT_EQ(reply.work.flags, TAIKAI_HAS_VALUE | TAIKAI_MINIMAX);
}

TEST(NodeCounts, VisitedIsTheLastRoundOfDeepening) {
    const taikai_work work = first_search("minimax:depth=3,deepening=true", Connect4{});
    EXPECT_EQ(work.visited, 400U);
    EXPECT_EQ(work.nodes, 8U + 57U + 400U);
}

TEST(NodeCounts, SortingIsNotFree) {
    EXPECT_EQ(first_search("alphabeta:depth=1", Connect4{}).evaluations, 7U);
    EXPECT_EQ(first_search("alphabeta:depth=1,order=eval", Connect4{}).evaluations, 14U);
}

TEST(NodeCounts, EveryOrderingHelpsAndWorstHurts) {
    const Position position = random_game(Othello{}, 1)[20];
    const auto nodes = [&](const std::string& order) {
        return first_search("alphabeta:depth=5,table=true,deepening=true,order=" + order, position).nodes;
    };
    const std::uint64_t unordered = nodes("none");
    for (const char* order : {"table", "killers", "history", "eval"}) EXPECT_LT(nodes(order), unordered) << order;
    EXPECT_GT(nodes("worst"), unordered);
    EXPECT_NE(nodes("table+eval"), nodes("eval+table"));
}

// Any change to a search, an ordering, the table or an evaluation moves these. Update them only on purpose.
TEST(NodeCounts, Signature) {
    const auto signature = [](const Position& game, const std::vector<std::string>& ais) {
        std::vector<std::uint64_t> totals;
        for (const std::string& text : ais) {
            const LoadedAi ai(text, game);
            const std::vector<Position> positions = random_game(game, 7);
            totals.push_back(0);
            for (std::size_t i = 0; i < positions.size(); i += 5) totals.back() += ai.choose(positions[i]).work.nodes;
        }
        return totals;
    };
    EXPECT_THAT(signature(Othello{}, {"alphabeta:eval=weights", "alphabeta:eval=discs,order=killers+history",
                                      "pvs:depth=5,table=true,deepening=true,order=table+eval",
                                      "mtdf:table=true,symmetry=true,ties=random", "mcts:playouts=300"}),
                testing::ElementsAre(12'719, 6'939, 17'437, 7'913, 12'994));
    EXPECT_THAT(signature(Connect4{},
                          {"alphabeta:eval=lines,depth=5", "pvs:depth=6,table=true,table_size=4096,order=table+history",
                           "mtdf:depth=6,table=true,deepening=true,scoring=shortest", "mcts"}),
                testing::ElementsAre(15'595, 15'324, 36'434, 23'002));
}

}  // namespace
}  // namespace taikai::test

// Which AIs get a plugin's game, and how well they play it.
#include "any_game.hpp"

#include <gmock/gmock.h>

namespace taikai::test {
namespace {

// The final score of the player on `side`.
int play_game(const LoadedAi& ai, const LoadedAi& opponent, const taikai_game_rules& game, int side) {
    Played played(game);
    while (!final_score(played)) {
        const GameMoves legal = played.position.moves();
        const LoadedAi& mover = played.position.side() == side ? ai : opponent;
        const Move move = legal.front() == game.pass ? game.pass : mover.choose(played).move;
        if (!legal.contains(move)) throw std::runtime_error("an illegal move");
        played.play(move);
    }
    return (played.position.side() == side ? 1 : -1) * final_score(played).value_or(0);
}

TEST(AnyGame, TheSearchesBeatRandomPlay) {
    for (const char* name : {"kalah", "checkers", "hex:size=5", "gomoku:size=7", "othello:size=6", "tictactoe:size=4",
                             "connect4:width=6,height=5"}) {
        const taikai_game_rules& game = loaded_game(name);
        const LoadedAi random("random", game);
        for (const char* text : {"alphabeta:depth=3", "mcts:playouts=300", "montecarlo:playouts=300"}) {
            const LoadedAi ai(text, game);
            const int games = case_stride == 1 ? 20 : 2;
            int lead = 0;
            for (int round = 0; round < games; ++round) {
                ai.new_game(static_cast<std::uint64_t>(round));
                random.new_game(static_cast<std::uint64_t>(round) + 100);
                lead += std::clamp(play_game(ai, random, game, round % 2), -1, 1);
            }
            EXPECT_GE(lead, games * 4 / 10) << text << " in " << name;
        }
    }
}

void expect_true_proofs(const std::string& text) {
    int proofs = 0;
    for (const char* name : {"kalah:pits=3,seeds=2", "kalah:pits=2,seeds=3", "hex:size=2", "sticks"}) {
        const taikai_game_rules& game = loaded_game(name);
        const LoadedAi ai(text, game);
        for (std::uint64_t seed = 0; seed < 10; seed += case_stride) {
            for (const Played& turn : random_turns(AnyPosition(game), seed)) {
                const std::vector<double> truth = perfect_scores(turn);
                const Reply reply = ai.choose(turn);
                ASSERT_EQ(reply.work.value, std::clamp(std::ranges::max(truth), -1.0, 1.0)) << where(text, turn);
                ASSERT_EQ(reply.work.value, std::clamp(number_of(reply.move, turn, truth), -1.0, 1.0));
                ASSERT_EQ(is_solved(reply), game.max_score == 1);  // a proven win says nothing of its margin
                ++proofs;
            }
        }
    }
    EXPECT_GT(proofs, 10);
}

TEST(AnyGame, MctsProvesTheTrueResultAcrossExtraTurns) { expect_true_proofs("mcts:playouts=1000000"); }
TEST(AnyGame, SoDoesItWithRaveAndReuse) {
    expect_true_proofs("mcts:playouts=1000000,rave=true,reuse=true,exploration=8");
}
TEST(AnyGame, SoDoesPuct) { expect_true_proofs("even-handed:playouts=1000000,exploration=8"); }

// The mean result of random play for a side.
double random_mean(const AnyPosition& position, int side) {
    if (position.is_over()) return std::clamp(position.final_score(), -1, 1) * (position.side() == side ? 1 : -1);
    const GameMoves legal = position.moves();
    double total = 0;
    for (const Move move : legal) total += random_mean(after(position, move), side);
    return total / static_cast<double>(legal.size());
}

TEST(AnyGame, FlatMonteCarloGivesTheMeanOfRandomPlay) {
    const taikai_game_rules& game = loaded_game("kalah:pits=3,seeds=2");
    for (const Played& turn : random_turns(AnyPosition(game), 1)) {
        const std::vector<double> scores =
            LoadedAi("montecarlo:playouts=30000", game).numbers(TAIKAI_SCORES, turn).value();
        for (const Move move : turn.position.moves())
            EXPECT_NEAR(number_of(move, turn, scores), random_mean(after(turn.position, move), turn.position.side()),
                        0.04);
    }
}

TEST(AnyGame, MctsCopesWithWideAndLongGames) {
    const taikai_game_rules& wide = loaded_game("wide");
    const Reply reply = LoadedAi("mcts:playouts=1000000", wide).choose(Played(wide));
    EXPECT_EQ(reply.move, 1000 << 21);
    EXPECT_TRUE(is_solved(reply));

    const taikai_game_rules& sticks = loaded_game("sticks:count=4200");
    EXPECT_FALSE(is_solved(LoadedAi("mcts:playouts=4300", sticks).choose(Played(sticks))));
}

TEST(OwnGame, AnAiIsOfferedOnlyWhatItAskedFor) {
    const auto offer = [](const char* name) {
        const taikai_ai& ai = declared_ai(name);
        return std::pair((ai.flags & TAIKAI_ANY_GAME) != 0, std::string(ai.games != nullptr ? ai.games : "all"));
    };
    for (const char* name : {"random", "first", "minimax", "mcts", "montecarlo", "lopsided", "both"})
        EXPECT_THAT(offer(name), testing::Pair(true, "all")) << name;
    EXPECT_THAT(offer("any-move"), testing::Pair(true, "wide hex"));
    EXPECT_THAT(offer("reads-bits"), testing::Pair(false, "tictactoe othello connect4 "));
    EXPECT_EQ(refusal("reads-bits", loaded_game("othello:size=6")), "it was not built for othello:size=6");
    EXPECT_EQ(refusal("any-move", loaded_game("hex:size=3")), "");
    EXPECT_EQ(refusal("any-move", loaded_game("kalah")), "it was not built for kalah");
}

TEST(OwnGame, ABuiltInTypeIsPreferredWhereItMatches) {
    EXPECT_EQ(LoadedAi("both", Connect4{}).choose(Connect4{}).move, 3);
    const taikai_game_rules& small = loaded_game("connect4:width=5,height=4");
    EXPECT_EQ(LoadedAi("both", small).choose(Played(small)).move, AnyPosition(small).moves().front());
}

TEST(OwnGame, ARuleMayHaveAThousandCandidates) {
    const taikai_game_rules& game = loaded_game("wide");
    std::vector<double> expected(1024, 1.0 / 1023);
    expected[0] = 0;
    EXPECT_EQ(LoadedAi("any-move", game).numbers(TAIKAI_PROBABILITIES, Played(game)), expected);
    EXPECT_THAT(LoadedAi("random", game).numbers(TAIKAI_PROBABILITIES, Played(game)).value(),
                testing::Each(1.0 / 1024));
}

TEST(OwnGame, AnAiMayTakeTheGamesStruct) {
    const taikai_game_rules& game = loaded_game("sticks:count=8");
    EXPECT_EQ(LoadedAi("leaves-threes", game).choose(Played(game)).move, 2);
    EXPECT_THAT(LoadedAi("counts-sticks:depth=1", game).numbers(TAIKAI_SCORES, Played(game)).value(),
                testing::ElementsAre(-5, 5));
    EXPECT_EQ(LoadedAi("misled-on-sticks:playouts=1", game).choose(Played(game)).move, 1);
    EXPECT_EQ(LoadedAi("misled-on-sticks:playouts=8", game).choose(Played(game)).move, 2);
    EXPECT_EQ(refusal("counts-sticks", loaded_game("maze")), "it was not built for maze");
    EXPECT_EQ(refusal("misnamed", loaded_game("maze")), "it was not built for maze, whose position is another struct");
    EXPECT_THAT(refusal("unnamed", game), testing::HasSubstr("its .games must name that game"));
}

}  // namespace
}  // namespace taikai::test

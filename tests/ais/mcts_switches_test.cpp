#include <gmock/gmock.h>

#include "any_game.hpp"

namespace taikai::test {
namespace {

// Of `games` with the sides swapped each time.
int wins_of(const std::string& text, const std::string& opponent, const taikai_game_rules& game, int games) {
    const std::array ais{LoadedAi(text, game), LoadedAi(opponent, game)};
    int wins = 0;
    for (int number = 0; number < games; ++number) {
        const auto mover = [number](const Played& played) { return (played.position.side() + number) % 2; };
        for (const LoadedAi& ai : ais) ai.new_game(static_cast<std::uint64_t>(number));
        Played played(game);
        while (!played.position.is_over())
            played.play(ais.at(static_cast<std::size_t>(mover(played))).choose(played).move);
        wins += (played.position.final_score() > 0) == (mover(played) == 0) ? 1 : 0;
    }
    return wins;
}

TEST(Rave, BeatsPlainMctsWithAsManyPlayouts) {
    // Hex tells the moves of its own playouts, and Gomoku leaves them to the search.
    EXPECT_GE(wins_of("mcts:playouts=200,rave=true", "mcts:playouts=200", loaded_game("hex:size=7"), 20), 17);
    if (case_stride > 1) return;
    EXPECT_GE(wins_of("mcts:playouts=150,rave=true", "mcts:playouts=150", loaded_game("gomoku:size=8"), 20), 15);
}

TEST(Reuse, StartsFromWhatTheLastSearchKnewOfThisPosition) {
    const taikai_game_rules& game = loaded_game("kalah");
    const LoadedAi ai("mcts:reuse=true", game);
    Played played(game);
    const auto reused = [&] {
        const Reply reply = ai.choose(played);
        EXPECT_EQ(reply.work.playouts, 1000U);
        played.play(reply.move);
        return reply.work.counters[0];
    };
    EXPECT_EQ(reused(), 0U);
    EXPECT_GT(reused(), 1000U / 6);  // the move that it plays is the most visited
    EXPECT_GT(reused(), 1000U / 6);
    ai.new_game();
    EXPECT_EQ(reused(), 0U);

    // Another game with as many moves is not this one.
    const Move other = played.moves.front() == 0 ? 1 : 0;
    const std::size_t plies = played.moves.size();
    played = Played(game);
    for (played.play(other); played.moves.size() < plies;) played.play(played.position.moves().front());
    EXPECT_EQ(reused(), 0U);
}

TEST(Puct, FollowsItsPriorsUntilTheValuesSayOtherwise) {
    const auto move_of = [](const std::string& params) {
        return LoadedAi("opinionated:" + params, Connect4{}).choose(Connect4{}).move;
    };
    EXPECT_EQ(move_of("liked=5,prior=9"), 5);
    EXPECT_EQ(move_of("liked=1,prior=9"), 1);
    EXPECT_EQ(move_of("prized=6,worth=0.15"), 6);
    EXPECT_EQ(move_of("liked=1,prior=9,prized=6,worth=0.15,playouts=5"), 1);
    EXPECT_EQ(move_of("liked=1,prior=3,prized=6,worth=0.15,playouts=3000,exploration=0.3"), 6);
}

TEST(Puct, AsksForOneValueAPlayout) {
    const taikai_work work = LoadedAi("opinionated:playouts=50", Connect4{}).choose(Connect4{}).work;
    EXPECT_EQ(std::pair(work.playouts, work.evaluations), std::pair(std::uint64_t{50}, std::uint64_t{50}));
}

TEST(Puct, NumbersThatMeanNothingAreAnError) {
    using testing::StrEq, testing::ThrowsMessage;
    const auto choose = [](const char* text) { return [text] { LoadedAi(text, Connect4{}).choose(Connect4{}); }; };
    EXPECT_THAT(choose("opinionated:prior=-1"),
                ThrowsMessage<std::runtime_error>(StrEq("a prior must be a finite number from 0 up, not -1.000000")));
    for (const char* text : {"opinionated:worth=2", "opinionated:worth=nan"})
        EXPECT_THAT(choose(text),
                    ThrowsMessage<std::runtime_error>(testing::StartsWith("a value must lie from -1 to 1")));
}

}  // namespace
}  // namespace taikai::test

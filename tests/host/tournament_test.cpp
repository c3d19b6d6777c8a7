// Whole runs inside this program, so that the sanitizers see the worker, the players and the store.
#include <gmock/gmock.h>

#include <taikai/base/files.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/plan/seeds.hpp>
#include <taikai/tournament/run.hpp>
#include <taikai/worker/rerun.hpp>

namespace taikai {
namespace {

class Tournament : public testing::Test {
protected:
    // Returns every game as text.
    std::vector<std::string> play(const std::string& yaml) {
        Plan plan(parse_config(yaml + "\nplugin_paths: [lib/faulty]", "test.yaml", TAIKAI_BUILD_DIR));
        EXPECT_TRUE(run_tournament(plan, {.folder = folder.path(), .fresh = true},
                                   {[](const Execution&) {}, [](const Progress&) {}, [] {}}));
        const Results results(folder.path());
        EXPECT_THAT(results.info().execution.incidents, testing::IsEmpty());
        std::vector<std::string> games;
        results.for_each_game([&](const Pair& /*pair*/, const GameRecord& game) {
            games.push_back(text_of(game));
            return true;
        });
        return games;
    }
    static std::string text_of(const GameRecord& game) {
        return moves_text(game.line.start, game.line.moves).append(" ").append(game.reason());
    }

    ScratchFolder folder;
};

TEST_F(Tournament, IsolationChangesNoGame) {
    for (const Position& game : all_games()) {
        const std::string head = "games: 40\nthreads: 3\ngame: " + std::string(game.game());
        const auto loaded = play(head + "\nplayers: [random, {name: s, ai: alphabeta, params: {depth: 2}}]");
        EXPECT_EQ(loaded.size(), 40U);
        EXPECT_EQ(play(head + "\nplayers: [{ai: random, isolate: true}, {name: s, ai: alphabeta, params: {depth: 2}, "
                              "isolate: true}]"),
                  loaded);
    }
}

TEST_F(Tournament, FaultsAreForfeitedAndStored) {
    for (const auto& [how, reason] : {std::pair{"illegal", "illegal"}, {"throw", "error"}, {"abort", "crash"}}) {
        const auto games = play(
            std::string("game: othello\nmax_faults: 4\nkeep_games: none\nplayers: [random, 'faulty:from_ply=9,how=") +
            how + "']");
        EXPECT_THAT(games, testing::AllOf(testing::SizeIs(4), testing::Each(testing::EndsWith(reason))));
    }
}

TEST_F(Tournament, TheStopFlagRisesWhenTimeIsUp) {
    const auto games = play(
        "game: tictactoe\ngames: 2\nlimits: {move_time: 5ms, margin: 30s}\nplayers: [random, faulty:how=await_stop]");
    EXPECT_THAT(games, testing::AllOf(testing::SizeIs(2), testing::Each(testing::EndsWith("normal"))));
}

TEST_F(Tournament, ARerunGivesTheStoredGame) {
    const auto games = play("game: othello\ngames: 30\nplayers: [random, 'faulty:how=throw,one_in=3,from_ply=20']");
    const Results results(folder.path());
    for (std::uint64_t index = 0; index < 30; index += 3) {
        const Rerun rerun =
            rerun_game(results, {0, 1}, index, {}, [](const Line&) {}, [](const Line&, const Answer&) {});
        EXPECT_EQ(text_of(rerun.game), games.at(index));
        EXPECT_THAT(rerun.changed_players, testing::IsEmpty());
    }
}

TEST(PairSeeds, FitInJsonAndIgnoreTheOrderOfThePair) {
    const PairSeeds seeds(1, "a", "b");
    EXPECT_LT(seeds.of(5, 1), std::uint64_t{1} << 53);
    EXPECT_EQ(seeds.of(4, 0), PairSeeds(1, "b", "a").of(5, 0));
    EXPECT_NE(seeds.of(4, 0), seeds.of(4, 1));
    EXPECT_NE(PairSeeds(1, "ab", "c").of(0, 0), PairSeeds(1, "a", "bc").of(0, 0));
}

}  // namespace
}  // namespace taikai

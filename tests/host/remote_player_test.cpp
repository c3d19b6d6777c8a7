#include <gmock/gmock.h>

#include <taikai/base/error.hpp>
#include <taikai/config/config.hpp>
#include <taikai/players/engine_talk.hpp>
#include <taikai/players/remote_player.hpp>

namespace taikai {
namespace {

using namespace std::chrono_literals;

Entrant remote_entrant(const std::string& ai, const Position& game = Othello{}) {
    static const Catalog catalog({TAIKAI_BUILD_DIR "/lib/faulty"});
    return resolve_player(parse_ai_text(ai, ".", ""), game, catalog);
}

std::optional<PlayerFault> fault_in(RemotePlayer& player, const Question& question) {
    try {
        player.ask(question);
    } catch (const PlayerFault& fault) {
        return fault;
    }
    return std::nullopt;
}

TEST(RemotePlayer, StartsAnewAfterACrash) {
    RemotePlayer player(remote_entrant("faulty:how=abort,from_ply=1"));
    Line line(Othello{});
    const Question first = Question::at(line, {});
    line.play(player.ask(first).move);
    EXPECT_EQ(fault_in(player, Question::at(line, {})).value().kind, FaultKind::crash);
    EXPECT_EQ(player.position(), line.position);
    EXPECT_EQ(player.ask(first).move, line.moves[0]);
}

TEST(RemotePlayer, NamesThePositionOfAFaultAmongManyQuestionsAndStaysInStep) {
    for (const std::string how : {"abort", "illegal", "throw"}) {
        RemotePlayer player(remote_entrant("faulty:from_ply=1,how=" + how));
        std::vector<Question> questions(200, {.position = Othello{}});
        for (std::uint64_t seed = 0; seed < questions.size(); ++seed) questions[seed].new_game = seed;
        const std::vector<Answer> answers = player.ask_all(questions);

        Line line(Othello{});
        line.play(answers[0].move);
        questions[150] = {.position = line.position, .history = line.moves, .new_game = 1};
        EXPECT_THROW(player.ask_all(questions), PlayerFault);
        EXPECT_EQ(player.position(), line.position);
        for (std::size_t i = 0; i < 150; ++i) EXPECT_EQ(player.ask(questions[i]).move, answers[i].move);
    }
}

TEST(RemotePlayer, WaitsWhileNodesAreCountedUnlessTheLimitIsFixed) {
    int waits = 0;
    RemotePlayer player(remote_entrant("minimax:depth=end"), RemotePlayer::Output::dropped, [&](std::uint64_t nodes) {
        if (nodes > 0 && ++waits == 12) throw Interrupted();  // well past its patience
    });
    Question question{.position = Othello{}, .patience = {1s, true}};
    EXPECT_THROW(player.ask(question), Interrupted);

    waits = 100;
    question.patience = {300ms};
    EXPECT_TRUE(fault_in(player, question).value().hang);
}

TEST(RemotePlayer, GivesUpOnAnAiThatCountsNothing) {
    RemotePlayer player(remote_entrant("faulty:how=hang"));
    const PlayerFault fault = fault_in(player, {.position = Othello{}, .patience = {300ms, true}}).value();
    EXPECT_STREQ(fault.what(), "gave no answer in 300 ms");
}

TEST(RemotePlayer, TracesAnAiThatCannotBeLoadedAndStopsItOnRequest) {
    Entrant entrant = remote_entrant("minimax:depth=end", TicTacToe{});
    entrant.spec.env["ANY"] = "1";
    RemotePlayer player(entrant);
    std::uint64_t entered = 0;
    const auto count = [&](const taikai_step& step) {
        entered += step.phase == TAIKAI_STEP_ENTER ? 1 : 0;
        return entered < 10'000;
    };
    Question question{.position = TicTacToe{}, .wanted = Wanted::trace};
    EXPECT_LT(player.ask(question, count).work.nodes, 20'000);
    EXPECT_EQ(entered, 10'000);

    entered = 0;
    question.deepest_step = 2;
    EXPECT_EQ(player.ask(question, count).work.nodes, 549'946);
    EXPECT_EQ(entered, 1 + 9 + 9 * 8);
}

TEST(InitLines, KeepWhatIsKnownOfAFault) {
    PlayerFault killed(FaultKind::crash, "was killed");
    killed.like_a_shutdown = true;
    try {
        send_init_lines({.init = {"set depth 8"}}, [&](const std::string&) { throw PlayerFault(killed); });
        FAIL();
    } catch (const PlayerFault& fault) {
        EXPECT_STREQ(fault.what(), "at line 1 of `init`: was killed");
        EXPECT_TRUE(fault.like_a_shutdown);
    }
}

}  // namespace
}  // namespace taikai

// The tree searches on games that come as plugins.
#include <gmock/gmock.h>

#include "any_game.hpp"

namespace taikai::test {
namespace {

constexpr std::uint32_t all_claims = TAIKAI_MINIMAX | TAIKAI_SOLVED | TAIKAI_TO_END;

Reply first_reply(const std::string& ai, const std::string& game, Allowance allowance = {}) {
    return LoadedAi(ai, loaded_game(game)).choose(Played(loaded_game(game)), allowance);
}

// The turns are searched in order by the same AI, so its table is kept between moves.
void expect_minimax(const std::vector<Played>& turns, PlainMinimax& plain, Random& random, int variants) {
    std::vector<std::vector<double>> truth;
    truth.reserve(turns.size());
    for (const Played& turn : turns) truth.push_back(plain.move_values(turn));
    for (int variant = 0; variant < variants && !turns.empty(); ++variant) {
        const std::string text = random_variant(random) +
                                 "depth=" + (plain.depth < 0 ? "end" : std::to_string(plain.depth)) +
                                 (plain.shortest ? ",scoring=shortest" : "");
        const LoadedAi ai(text, turns.front().start.game());
        for (std::size_t i = 0; i < turns.size(); ++i) {
            const double best = std::ranges::max(truth[i]);
            const Reply reply = ai.choose(turns[i]);
            ASSERT_EQ(reply.work.value, best) << where(text, turns[i]);
            ASSERT_EQ(number_of(reply.move, turns[i], truth[i]), best) << where(text, turns[i]);
            if (i % 3 == 1) {
                ASSERT_EQ(ai.numbers(TAIKAI_SCORES, turns[i]), truth[i]) << where(text, turns[i]);
            } else if (i % 3 == 2 && text.find("=random") != std::string::npos) {
                const std::vector<double> chances = ai.numbers(TAIKAI_PROBABILITIES, turns[i]).value();
                for (std::size_t move = 0; move < chances.size(); ++move)
                    ASSERT_EQ(chances[move] > 0, truth[i][move] == best) << where(text, turns[i]);
            }
        }
    }
}

TEST(AnyGame, EverySearchGivesMinimaxAtADepth) {
    Random random(1);
    for (const auto& [name, depth] : {std::pair{"kalah", 5},
                                      {"kalah:pits=4,seeds=2", 6},
                                      {"checkers", 4},
                                      {"hex:size=4", 3},
                                      {"gomoku:size=5", 3},
                                      {"gomoku:size=6,rule=standard", 2},
                                      {"tictactoe:size=4", 3},
                                      {"othello:size=6", 4},
                                      {"connect4:width=5,height=4", 5}}) {
        const taikai_game_rules& game = loaded_game(name);
        const bool has_shortest = (game.flags & TAIKAI_GAME_FILLS_CELLS) != 0 && game.max_score == 1;
        PlainMinimax plain;
        for (std::uint64_t seed = 0; seed < 6; seed += case_stride) {
            plain.depth = depth - static_cast<int>(seed % 2);
            plain.shortest = has_shortest && seed % 3 == 0;
            expect_minimax(random_turns(AnyPosition(game), seed), plain, random, 5);
        }
        EXPECT_EQ(plain.extra_turns > 0, std::string(name).starts_with("kalah")) << name;
    }
}

TEST(AnyGame, EverySearchGivesMinimaxToTheEnd) {
    Random random(2);
    for (const auto& [name, plies_left] : {std::pair{"kalah:pits=3,seeds=2", 100},
                                           {"hex:size=3", 7},
                                           {"gomoku:size=5", 6},
                                           {"tictactoe:size=4", 7},
                                           {"othello:size=4", 9},
                                           {"connect4:width=4,height=4", 9}}) {
        const taikai_game_rules& game = loaded_game(name);
        for (std::uint64_t seed = 0; seed < 10; seed += case_stride) {
            std::vector<Played> turns = random_turns(AnyPosition(game), seed);
            std::erase_if(turns, [most = plies_left](const Played& turn) { return turn.position.empties() > most; });
            PlainMinimax plain{.shortest = game.max_score == 1 && seed % 2 == 0};
            expect_minimax(turns, plain, random, 6);
        }
    }
}

TEST(AnyGame, PerfectPlayHasTheKnownValues) {
    for (const auto& [game, value] : {std::pair{"othello:size=4", -10},
                                      {"kalah:pits=3,seeds=3", 2},
                                      {"hex:size=3", 1},
                                      {"connect4:width=4,height=4", 0}}) {
        for (const std::string ai :
             {"minimax:", "alphabeta:window=narrow,", "pvs:symmetry=true,", "mtdf:order=table,"}) {
            const Reply reply = first_reply(ai + "table=true,depth=end", game);
            EXPECT_EQ(reply.work.value, value) << ai << game;
            EXPECT_EQ(reply.work.flags & all_claims, all_claims) << ai << game;
        }
    }
}

TEST(AnyGame, DeepeningStopsOnceEveryLineHasEnded) {
    const Reply reply = first_reply("pvs:table=true,order=table", "kalah:pits=3,seeds=3", {.nodes = 50'000'000});
    EXPECT_EQ(reply.work.value, 2);
    EXPECT_EQ(reply.work.flags & all_claims, all_claims);
    EXPECT_LT(reply.by_ply[0], 50U);
    EXPECT_FALSE(is_solved(first_reply("pvs:table=true", "kalah", {.nodes = 20'000})));
}

TEST(AnyGame, ATraceKeepsEachNumberForItsSideToMove) {
    const taikai_game_rules& game = loaded_game("kalah");
    std::vector<AnyPosition> path;
    std::vector<taikai_step> windows;  // the last step of each node on the path
    taikai_step done{};
    int sign = 0;
    int extra_turns = 0;
    LoadedAi("alphabeta", game).trace(Played(game), [&](const taikai_step& step) {
        if (step.phase == TAIKAI_STEP_ENTER) {
            path.push_back(path.empty() ? AnyPosition(game) : after(path.back(), step.move));
            if (step.ply > 0) {
                const bool again = path.back().side() == path.end()[-2].side();
                extra_turns += again ? 1 : 0;
                EXPECT_EQ(step.alpha, again ? windows.back().alpha : -windows.back().beta);
                EXPECT_EQ(step.beta, again ? windows.back().beta : -windows.back().alpha);
            }
            windows.push_back(step);
        } else if (step.phase == TAIKAI_STEP_UPDATE) {
            windows.back() = step;
        } else if (step.phase == TAIKAI_STEP_CHILD) {
            EXPECT_EQ(step.value, sign * done.value);
        } else if (step.phase == TAIKAI_STEP_DONE && step.ply > 0) {
            EXPECT_TRUE(step.depth > 0 || step.value == path.back().evaluate());
            done = step;
            sign = path.back().side() == path.end()[-2].side() ? 1 : -1;
            path.pop_back();
            windows.pop_back();
        }
    });
    EXPECT_GT(extra_turns, 10);
}

TEST(AnyGame, SymmetrySavesNodesUnlessTheEvaluationTellsImagesApart) {
    const auto work = [](const std::string& ai) { return first_reply(ai + ",table=true", "tictactoe:size=4").work; };
    EXPECT_LT(3 * work("minimax:depth=4,symmetry=true").nodes, work("minimax:depth=4").nodes);

    const taikai_game_rules& hex = loaded_game("hex:size=3");
    PlainMinimax plain{.depth = 4, .evaluate = [](const AnyPosition& position) { return position.hash() % 100; }};
    EXPECT_EQ(LoadedAi("lopsided:depth=4,table=true,symmetry=true", hex).numbers(TAIKAI_SCORES, Played(hex)),
              plain.move_values(Played(hex)));
    EXPECT_LT(first_reply("lopsided:table=true,symmetry=true", "hex:size=3").work.nodes,
              first_reply("lopsided:table=true", "hex:size=3").work.nodes);
}

TEST(AnyGame, TheTablesMoveIsMappedBackThroughTheSymmetry) {
    const taikai_game_rules& game = loaded_game("tictactoe:size=4");
    const AnyPosition position = after(after(AnyPosition(game), 1), 8);
    constexpr Move move = 7;
    for (int symmetry = 0; symmetry < 8; ++symmetry) {
        const LoadedAi ai("alphabeta:table=true,symmetry=true,order=table,depth=2", game);
        const Move learnt = ai.choose(Played(after(position, move))).move;
        std::map<Move, std::vector<Move>> replies;
        Move entered = no_move;
        ai.trace(Played(position.transformed(symmetry)), [&](const taikai_step& step) {
            if (step.phase == TAIKAI_STEP_ENTER && step.ply == 1) entered = step.move;
            if (step.phase == TAIKAI_STEP_ENTER && step.ply == 2) replies[entered].push_back(step.move);
        });
        EXPECT_EQ(replies.at(position.transformed_move(move, symmetry)).front(),
                  after(position, move).transformed_move(learnt, symmetry));
    }
}

TEST(AnyGame, TheDefaultDepthSuitsTheBoard) {
    EXPECT_EQ(first_reply("alphabeta", "gomoku").work.depth, 2U);
    EXPECT_EQ(first_reply("alphabeta", "wide").work.depth, 2U);
    EXPECT_EQ(first_reply("alphabeta", "kalah").work.depth, 4U);
    EXPECT_TRUE(is_solved(first_reply("alphabeta", "hex:size=3")));
}

TEST(AnyGame, AThousandLargeMovesAreSearched) {
    for (const char* ai :
         {"minimax", "pvs:table=true,deepening=true,order=table+killers+history+eval", "mtdf:ties=random"})
        EXPECT_EQ(first_reply(ai, "wide").move, 1000 << 21) << ai;
}

TEST(AnyGame, ALongGameIsSolvedOnlyIfItsEndIsInReach) {
    for (const std::string ai : {"minimax:", "alphabeta:order=eval,", "pvs:table=true,order=killers+history,",
                                 "mtdf:table=true,deepening=true,"}) {
        EXPECT_EQ(first_reply(ai + "depth=end", "sticks:count=20000").work.flags & (TAIKAI_SOLVED | TAIKAI_TO_END), 0U)
            << ai;
        const Reply reply = first_reply(ai + "depth=end", "sticks:count=401");
        EXPECT_EQ(reply.work.value, -1) << ai;
        EXPECT_TRUE(is_solved(reply)) << ai;
    }
    EXPECT_EQ(first_reply("alphabeta:table=true", "sticks:count=20000", {.nodes = 10'000'000}).work.depth, 500U);
}

TEST(AnyGame, TheTableForgetsLinesThatWereTooLong) {
    const taikai_game_rules& game = loaded_game("sticks:count=520");
    const LoadedAi ai("alphabeta:table=true,depth=end", game);
    Played played(game);
    EXPECT_FALSE(is_solved(ai.choose(played)));
    for (int ply = 0; ply < 40; ++ply) played.play(1);
    EXPECT_TRUE(is_solved(ai.choose(played)));
}

TEST(AnyGame, NearMovesClaimNothing) {
    const taikai_game_rules& game = loaded_game("gomoku:size=6");
    for (const std::string name : {"minimax:depth=2", "alphabeta:depth=3", "pvs:table=true", "mtdf:depth=end"}) {
        const LoadedAi ai(name + ",moves=near", game);
        for (const Played& turn : random_turns(AnyPosition(game), 3)) {
            const Reply reply = ai.choose(turn, {.nodes = 3000});
            EXPECT_EQ(reply.work.flags, TAIKAI_HAS_VALUE) << where(name, turn);
            EXPECT_TRUE(turn.position.likely_moves().contains(reply.move)) << where(name, turn);
        }
    }
    EXPECT_LT(20 * first_reply("alphabeta:moves=near", "gomoku").work.nodes,
              first_reply("alphabeta", "gomoku").work.nodes);
}

TEST(AnyGame, WhatAGameLacksIsRefused) {
    EXPECT_EQ(refusal("pvs:moves=near", loaded_game("kalah")),
              "moves=near is not for kalah, which names no likely moves");
    EXPECT_EQ(refusal("pvs:moves=near", Othello{}), "moves=near is not for othello, which names no likely moves");
    EXPECT_EQ(refusal("pvs:scoring=shortest", loaded_game("checkers")),
              "scoring=shortest is not for checkers, where the empty cells do not count the plies");
    EXPECT_EQ(refusal("pvs:eval=discs", loaded_game("othello:size=6")),
              "eval=discs is not for othello:size=6; without it, the game's own evaluation is used");
}

const taikai_game_rules& maze(std::size_t plan) {
    const std::array kinds{"", ",margin=4", ",penalty=1"};
    return loaded_game("maze:plan=" + std::to_string(plan) + kinds[plan % 3]);
}

// Two kings, so near the limit of quiet plies that every line can be followed to its end.
std::vector<Played> king_ending(std::uint64_t seed) {
    const taikai_game_rules& game = loaded_game("checkers");
    const std::array boards{"B:WK4:BK14:H66", "W:WK1:BK10:H66", "B:WK29:BK19:H66", "W:WK12:BK6:H66"};
    alignas(std::uint64_t) std::array<char, TAIKAI_MAX_POSITION_SIZE> bytes{};
    std::array<char, TAIKAI_ERROR_SIZE> error{};
    if (game.read(&game, boards[seed % 4], bytes.data(), error.data()) == 0) throw std::runtime_error(error.data());
    std::vector<Played> turns = random_turns(AnyPosition(game, bytes.data()), seed);
    std::erase_if(turns, [](const Played& turn) { return turn.moves.size() < 6; });
    return turns;
}

TEST(Repetition, EverySearchAgreesWithMinimax) {
    Random random(3);
    for (PlainMinimax plain : {PlainMinimax{}, PlainMinimax{.depth = 3}, PlainMinimax{.depth = 6}}) {
        for (std::size_t plan = 0; plan < 300; plan += case_stride)
            expect_minimax(random_turns(AnyPosition(maze(plan)), plan), plain, random, 8);
        EXPECT_GT(std::exchange(plain.repeats, 0), 0);
        for (std::uint64_t seed = 0; seed < 12; seed += case_stride)
            expect_minimax(king_ending(seed), plain, random, 6);
        EXPECT_GT(plain.repeats, 0);
    }
}

struct Claims {
    int proofs = 0;
    int misjudged = 0;  // searches to the end that a repeat led to a wrong value
};

void expect_true_claims(const std::vector<Played>& turns, Random& random, Claims& claims) {
    std::vector<std::vector<double>> truth;
    truth.reserve(turns.size());
    for (const Played& turn : turns) truth.push_back(perfect_scores(turn));
    for (int variant = 0; variant < 8 && !turns.empty(); ++variant) {
        const bool to_end = variant % 2 == 0;
        const std::string text =
            variant == 7 ? "mcts:playouts=3000" : random_variant(random) + (to_end ? "depth=end" : "");
        const LoadedAi ai(text, turns.front().start.game());
        for (std::size_t i = 0; i < turns.size(); ++i) {
            const double best = std::ranges::max(truth[i]);
            Played turn = turns[i];
            // The last search finds all that the others left in the table.
            for (const bool tells_start : {variant % 3 != 0, true}) {
                turn.tells_start = tells_start;
                const Reply reply = ai.choose(turn, {.nodes = to_end ? 0U : 100'000U});
                claims.misjudged += to_end && reply.work.value != best ? 1 : 0;
                if ((reply.work.flags & (TAIKAI_SOLVED | TAIKAI_TO_END)) == 0) continue;
                ++claims.proofs;
                ASSERT_EQ(reply.work.value, best) << where(text, turn);
                ASSERT_EQ(number_of(reply.move, turn, truth[i]), best) << where(text, turn);
            }
        }
    }
}

TEST(Repetition, NeverGivesAFalseProofInAMaze) {
    Random random(4);
    Claims claims;
    for (std::size_t plan = 0; plan < 600; plan += case_stride)
        expect_true_claims(random_turns(AnyPosition(maze(plan)), plan), random, claims);
    EXPECT_GT(claims.proofs, 0);
    EXPECT_GT(claims.misjudged, 0);
}

TEST(Repetition, NeverGivesAFalseProofInKingEndings) {
    Random random(5);
    Claims claims;
    for (std::uint64_t seed = 0; seed < 40; seed += case_stride) expect_true_claims(king_ending(seed), random, claims);
    EXPECT_GT(claims.proofs, 0);
}

}  // namespace
}  // namespace taikai::test

#include <fstream>

#include <gmock/gmock.h>

#include <taikai/games/notation.hpp>
#include <taikai/games/perft.hpp>
#include <taikai/sdk/random.hpp>

#include "support/data.hpp"

namespace taikai {
namespace {

template <Game G>
void expect_perft(std::initializer_list<std::uint64_t> counts) {
    int depth = 0;
    for (const std::uint64_t count : counts) EXPECT_EQ(perft(G{}, ++depth), count) << G::name << " " << depth;
}

// The deepest counts are checked through the optimised program, in tests/cli.
TEST(Rules, Perft) {
    expect_perft<TicTacToe>({9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872, 0});
    expect_perft<Othello>({4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288});
    expect_perft<Connect4>({7, 49, 343, 2401, 16807, 117649, 823536, 5673234});
}

TEST(Rules, WhoStartsAndHow) {
    EXPECT_EQ(moves_text(Othello{}, Othello{}.moves()), "d3 c4 f5 e6");
    EXPECT_EQ(position_text(parse_moves(TicTacToe{}, "b1").position), "-O------- X");
    EXPECT_EQ(position_text(parse_moves(Connect4{}, "11").position), std::string(28, '-') + "O------X------ X");
}

TEST(Rules, OthelloGivesEmptySquaresToTheWinner) {
    const Position wipeout = parse_moves(Othello{}, "e6 f4 e3 f6 g5 d6 e7 f5 c5").position;
    EXPECT_EQ(wipeout.outcome(), Outcome::first_wins);
    EXPECT_EQ(wipeout.final_score(), -64);
}

TEST(Rules, OthelloPassesAreReadWrittenOrNot) {
    const Line written = parse_moves(Othello{}, "d3 c3 b3 b2 f5 a3 a1 c1 PASS e3");
    EXPECT_EQ(written.moves[8], Othello::pass);
    EXPECT_EQ(parse_moves(Othello{}, "D3C3,b3b2f5a3a1c1e3"), written);
}

TEST(Rules, WthorGamesReplayToTheirScores) {
    const auto path = test::public_file("othello/wthor-1980-1981.csv");
    if (path.empty()) GTEST_SKIP() << "TAIKAI_PUBLIC_DATA is not set";
    std::ifstream file(path);
    std::string row;
    std::getline(file, row);
    int games = 0;
    for (; std::getline(file, row); ++games) {
        const Position end = parse_moves(Othello{}, row.substr(0, row.find(','))).position;
        ASSERT_TRUE(end.is_over()) << row;
        EXPECT_EQ(32 + (end.side() == 0 ? 1 : -1) * end.final_score() / 2, std::stoi(row.substr(row.find(',') + 1)))
            << row;
    }
    EXPECT_EQ(games, 310);
}

TEST(Rules, OthellosVectorAndPortableKernelsAgree) {
#ifdef TAIKAI_X86_64
    if (!cpu::has_avx2) GTEST_SKIP() << "this CPU has no AVX2";
    Random random(3);
    for (int board = 0; board < 30'000; ++board) {
        // Dense and lopsided boards have the long runs that real games rarely do.
        Bits occupied = 0;
        for (int layer = 0; layer <= board % 4; ++layer) occupied |= random();
        Bits mine = occupied;
        for (int layer = 0; layer <= board % 3; ++layer) mine &= random();
        const Bits theirs = occupied & ~mine;
        const Bits moves = othello::portable::moves(mine, theirs);
        ASSERT_EQ(othello::avx2::moves(mine, theirs), moves);
        for (int square = 0; square < 64; ++square) {
            if ((occupied & bit(square)) != 0) continue;
            const Bits flips = othello::portable::flips(mine, theirs, square);
            ASSERT_EQ(othello::avx2::flips(mine, theirs, square), flips);
            ASSERT_EQ(flips != 0, (moves & bit(square)) != 0);
            const othello::Played played = othello::avx2::play(mine, theirs, square);
            ASSERT_EQ(played.flips, flips);
            ASSERT_EQ(played.replies, othello::portable::moves(theirs ^ flips, mine | flips | bit(square)));
        }
    }
#else
    GTEST_SKIP() << "there is only the portable kernel here";
#endif
}

std::string refusal_of(const std::function<void()>& parse) {
    try {
        parse();
    } catch (const NotationError& error) {
        return error.what();
    }
    return "accepted";
}

TEST(Notation, SaysWhatIsWrong) {
    using testing::HasSubstr;
    EXPECT_THAT(refusal_of([] { parse_moves(Othello{}, "f5 a1"); }), HasSubstr("move 2: a1 is illegal"));
    EXPECT_THAT(refusal_of([] { parse_moves(Othello{}, "pass"); }), HasSubstr("pass is illegal"));
    EXPECT_THAT(refusal_of([] { parse_moves(Connect4{}, "48"); }), HasSubstr("'8' is not a move"));
    EXPECT_THAT(refusal_of([] { parse_moves(Connect4{}, "12121212"); }), HasSubstr("move 8: the game is over"));
    EXPECT_THAT(refusal_of([] { parse_moves(TicTacToe{}, "a1\u3000b1"); }), HasSubstr("full-width space"));
    EXPECT_THAT(refusal_of([] { parse_board(TicTacToe{}, "X-------- O"); }), HasSubstr("O starts"));
    EXPECT_THAT(refusal_of([] { parse_board(TicTacToe{}, "O--------"); }), HasSubstr("then the side to move"));
    EXPECT_THAT(refusal_of([] { parse_board(Connect4{}, "X" + std::string(41, '.') + " o"); }),
                HasSubstr("floats in column 1"));
}

TEST(Notation, FindsGamesByAnyOfTheirNames) {
    EXPECT_EQ(find_game("Tic-Tac-Toe"), Position(TicTacToe{}));
    EXPECT_EQ(find_game("REVERSI"), Position(Othello{}));
    EXPECT_EQ(find_game("connect-four"), Position(Connect4{}));
    EXPECT_EQ(find_game("connect"), std::nullopt);
    EXPECT_EQ(find_game(""), std::nullopt);
}

}  // namespace
}  // namespace taikai

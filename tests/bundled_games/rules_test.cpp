// The corners of each game's rules and notation.
#include "loaded.hpp"

namespace taikai::bundled {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

std::string refusal(const std::string& game, const std::string& text) {
    try {
        read(game, text);
        return "accepted";
    } catch (const std::invalid_argument& error) {
        return error.what();
    }
}

std::vector<std::string> likely_names(const AnyPosition& position) {
    std::vector<std::string> names;
    std::ranges::transform(position.likely_moves(), std::back_inserter(names),
                           [&](Move move) { return position.move_text(move); });
    return names;
}

std::vector<int> path_of(const AnyPosition& position, const std::string& name) {
    std::vector<int> cells(TAIKAI_MAX_PATH);
    cells.resize(
        position.game().move_path(&position.game(), position.data(), move_named(position, name), cells.data()));
    return cells;
}

// Whether the side that has just moved has a line of `least` to `most` stones, by looking at every cell.
bool has_line(const AnyPosition& position, int least, int most) {
    const auto width = static_cast<int>(position.game().look->width);
    const auto height = static_cast<int>(position.game().look->height);
    const auto is_stone = [&](int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height && position.owner(y * width + x) == 1 - position.side();
    };
    for (int cell = 0; cell < width * height; ++cell) {
        for (const auto& [dx, dy] : {std::pair{1, 0}, {0, 1}, {1, 1}, {-1, 1}}) {
            int length = 0;
            while (is_stone(cell % width + length * dx, cell / width + length * dy)) ++length;
            if (length >= least && length <= most && !is_stone(cell % width - dx, cell / width - dy)) return true;
        }
    }
    return false;
}

TEST(Lines, WinExactlyWhenTheBoardShowsOne) {
    const std::vector<std::tuple<std::string, int, int>> games{
        {"gomoku:size=5", 5, 99},   {"gomoku:size=8,rule=standard", 5, 5},
        {"gomoku", 5, 99},          {"gomoku:size=16,rule=standard", 5, 5},
        {"gomoku:size=20", 5, 99},  {"tictactoe:size=4", 4, 4},
        {"tictactoe:size=5", 5, 5}, {"connect4:width=9,height=9", 4, 99}};
    Random random(5);
    for (const auto& [game, least, most] : games) {
        for (int count = 0; count < 40; ++count) {
            for (AnyPosition position = start_of(game); !position.is_over();) {
                position.play(random.pick(position.moves()));
                ASSERT_EQ(position.final_score() < 0, has_line(position, least, most)) << text_of(position);
            }
        }
    }
}

TEST(Gomoku, SixInARowWinOnlyInFreestyle) {
    const std::string six = "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1";
    EXPECT_EQ(played(start_of("gomoku"), six).final_score(), -1);
    EXPECT_FALSE(played(start_of("gomoku:rule=standard"), six).is_over());
}

TEST(Gomoku, AFiveWinsEvenIfItAlsoMakesSix) {
    const std::string moves = "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d2 a11 d3 c11 d4 e11 d5 g11 d1";
    EXPECT_EQ(played(start_of("gomoku:rule=standard"), moves).final_score(), -1);
}

TEST(Gomoku, ALineDoesNotWrapAroundTheBoard) {
    EXPECT_FALSE(played(start_of("gomoku"), "m1 a9 n1 c9 o1 e9 a2 g9 b2").is_over());
}

TEST(Gomoku, AFullBoardIsADraw) {
    const AnyPosition full = played(read("gomoku:size=5", "XXOOX OOXXO XXOOX OOXXO XXOO- X"), "e5");
    EXPECT_TRUE(full.is_over());
    EXPECT_EQ(full.final_score(), 0);
}

TEST(Gomoku, LikelyMovesAreNearTheStonesOrForced) {
    const AnyPosition start = start_of("gomoku");
    EXPECT_THAT(likely_names(start), ElementsAre("h8"));
    EXPECT_THAT(likely_names(played(start, "a1")), ElementsAre("b1", "a2", "b2", "c1", "c2", "a3", "b3", "c3"));
    EXPECT_THAT(likely_names(played(start, "a1 a9 b1 b9 c1 c9 d1")), ElementsAre("e1"));
    EXPECT_THAT(likely_names(played(start, "a1 a9 b1 b9 c1 c9 e1 d9")), ElementsAre("d1"));
}

TEST(Hex, CellsTouchAlongOneDiagonalOnly) {
    EXPECT_EQ(played(start_of("hex:size=3"), "c1 a1 b2 b1 a3").final_score(), -1);
    EXPECT_FALSE(played(start_of("hex:size=3"), "a1 c1 b2 b1 c3").is_over());
}

TEST(Hex, TheSecondPlayerJoinsLeftAndRight) {
    const AnyPosition won = played(start_of("hex:size=3"), "a1 a2 b1 c2 c1 b2");
    EXPECT_TRUE(won.is_over());
    EXPECT_EQ(score_for(1, won), 1);
}

TEST(Kalah, TheLastSeedInTheStoreEarnsAnotherMove) {
    EXPECT_EQ(text_of(played(start_of("kalah"), "3")), "o4o4-o5o5o5oo4o4o4o4o4o4- S");
    EXPECT_EQ(text_of(played(start_of("kalah"), "4")), "o4o4o4-o5o5oo5o4o4o4o4o4- N");
}

TEST(Kalah, AnEmptyPitCapturesOnlyIfItFacesSeeds) {
    const std::string game = "kalah:pits=3,seeds=2";
    EXPECT_EQ(text_of(played(read(game, "o-o2- o2o5o2- S"), "1")), "--o2o6o2-o2- N");
    EXPECT_EQ(text_of(played(read(game, "o-o2- o7-o2- S"), "1")), "-oo2-o7-o2- N");
}

TEST(Kalah, AWholeLapSkipsTheOtherStoreAndCapturesWhereItBegan) {
    EXPECT_EQ(text_of(played(read("kalah:pits=3,seeds=2", "o7oo- ooo- S"), "1")), "-o2o2o4o2o2-- N");
}

TEST(Kalah, EachSideKeepsItsSeedsWhenEitherRowIsEmpty) {
    const std::string game = "kalah:pits=3,seeds=2";
    const AnyPosition sown_out = played(read(game, "--oo4 o2o2o2o S"), "3");
    EXPECT_EQ(text_of(sown_out), "---o5---o7 S");
    EXPECT_EQ(score_for(0, sown_out), -2);
    const AnyPosition robbed = played(read(game, "o-o3o2 -o2-o4 S"), "1");
    EXPECT_TRUE(robbed.is_over());
    EXPECT_EQ(score_for(0, robbed), 4);
}

TEST(Kalah, NinePitsFollowTheSameRules) {
    const AnyPosition position = played(start_of("kalah:pits=9,seeds=9"), "1 9");
    EXPECT_EQ(text_of(position), "-o10o10o10o10o10o10o10-o2o10o10o10o10o10o10o10o10o10- N");
}

TEST(Kalah, AMovePointsAtTheMoversPit) {
    EXPECT_THAT(path_of(start_of("kalah"), "2"), ElementsAre(1));
    EXPECT_THAT(path_of(played(start_of("kalah"), "1"), "2"), ElementsAre(8));
}

TEST(Checkers, SquaresHaveTheirStandardNumbers) {
    const AnyPosition start = start_of("checkers");
    EXPECT_THAT(move_names(start), UnorderedElementsAre("9-13", "9-14", "10-14", "10-15", "11-15", "11-16", "12-16"));
    EXPECT_THAT(path_of(start, "11-15"), ElementsAre(21, 28));
    EXPECT_STREQ(start.game().look->cell_names[21], "11");
    EXPECT_TRUE(read("checkers", "b: b1-12 : w21-32") == start);
}

TEST(Checkers, CapturingIsCompulsoryAndGoesOnButAnyMayBeChosen) {
    const AnyPosition position = read("checkers", "B:W9,10,19:B4,6");
    EXPECT_THAT(move_names(position), UnorderedElementsAre("6x13", "6x15x24"));
    EXPECT_THAT(path_of(position, "6x15x24"), ElementsAre(10, 28, 46));
    EXPECT_EQ(text_of(played(position, "6x15x24")), "W:W9:B4,24");
}

TEST(Checkers, OnlyKingsGoBackwards) {
    EXPECT_THAT(move_names(read("checkers", "B:W10:B15")), UnorderedElementsAre("15-18", "15-19"));
    EXPECT_THAT(move_names(read("checkers", "B:W10:BK15")), ElementsAre("15x6"));
}

TEST(Checkers, CrowningEndsACapture) {
    EXPECT_EQ(text_of(played(read("checkers", "B:W26,27:B22"), "22x31")), "W:W27:BK31");
    EXPECT_THAT(move_names(read("checkers", "B:W26,27:BK22")), ElementsAre("22x31x24"));
}

TEST(Checkers, AKingMayCaptureInACircle) {
    const AnyPosition position = read("checkers", "B:W6,7,14,15,32:BK2");
    EXPECT_THAT(move_names(position), UnorderedElementsAre("2x9x18x11x2", "2x11x18x9x2"));
    EXPECT_EQ(text_of(played(position, "2x9x18x11x2")), "W:W32:BK2");
}

TEST(Checkers, TheLongestCaptureFitsAMove) {
    const AnyPosition position = read("checkers", "B:W6,7,8,14,15,16,22,23,24:BK4");
    EXPECT_EQ(text_of(played(position, "4x11x2x9x18x11x20x27x18x25")), "W:W:BK25");
}

TEST(Checkers, WhoeverCannotMoveLoses) {
    EXPECT_EQ(read("checkers", "B:W8,11:B4").final_score(), -1);
    EXPECT_EQ(played(read("checkers", "B:W10:B6"), "6x15").final_score(), -1);
}

TEST(Checkers, EightyQuietPliesDraw) {
    const AnyPosition position = read("checkers", "B:WK32:BK1,12:H79");
    EXPECT_FALSE(position.is_over());
    EXPECT_TRUE(played(position, "1-5").is_over());
    EXPECT_EQ(played(position, "1-5").final_score(), 0);
    EXPECT_EQ(text_of(played(position, "12-16")), "W:WK32:BK1,16");
    EXPECT_EQ(text_of(played(read("checkers", "B:W6,K32:BK1:H79"), "1x10")), "W:WK32:BK10");
}

TEST(Checkers, ABlockOnTheEightiethPlyStillWins) {
    EXPECT_EQ(played(read("checkers", "W:WK3,K11:B4:H79"), "3-8").final_score(), -1);
}

TEST(Checkers, TheThirdOccurrenceDraws) {
    const AnyPosition first = read("checkers", "B:WK32:BK1");
    Repetitions seen(first.game());
    AnyPosition position = first;
    for (const char* name : {"1-5", "32-28", "5-1", "28-32", "1-6", "32-27", "6-1", "27-32"}) {
        EXPECT_EQ(seen.add(position.data()), std::nullopt);
        position = played(position, name);
    }
    EXPECT_EQ(seen.add(position.data()), 0);
    EXPECT_NE(position.hash(), first.hash());
}

TEST(Positions, ImpossibleOnesAreRefusedWithTheCause) {
    const std::vector<std::array<std::string, 3>> cases{
        {"hex:size=2", "XX-- X", "as many marks"},
        {"hex:size=2", "X2--- O", "one piece at most"},
        {"hex:size=3", "XO- XO- X-O X", "already won"},
        {"tictactoe:size=4", "O--- ---- ---- ---- O", "O starts"},
        {"gomoku:size=6", "XXXXX- XXXXX- OO-OO- OO-OO- O----- ------ O", "won before the last move"},
        {"connect4:width=4,height=4", "---- ---- -X-- ---- O", "floats in column 2"},
        {"kalah:pits=1,seeds=2", "o2-o3- S", "has 4 seeds, but this board has 5"},
        {"kalah:pits=1,seeds=2", "o258-o2- S", "this board has 260"},
        {"checkers", "", "expected B or W at the end"},
        {"checkers", "B:W33:B1", "a square from 1 to 32 at '33:B1'"},
        {"checkers", "B:W99999999999:B1", "a square from 1 to 32"},
        {"checkers", "B:W20,:B1", "a square from 1 to 32 at ':B1'"},
        {"checkers", "B:W20:W21", "expected 'B'"},
        {"checkers", "B:W20:B20", "square 20 is given twice"},
        {"checkers", "B:W2:B9", "the man on 2 would have been crowned"},
        {"checkers", "B:W20-32:B1", "at most 12 pieces"},
        {"checkers", "B:W:B1", "has no piece"},
        {"checkers", "B:WK20:BK1:H81", "quiet plies from 0 to 80"},
        {"checkers", "B:W20:B1 x", "expected the end at 'x'"}};
    for (const auto& [game, text, cause] : cases) EXPECT_THAT(refusal(game, text), HasSubstr(cause)) << text;
}

TEST(Othello, NeedsAnEvenSize) { EXPECT_THAT(refusal("othello:size=5", ""), HasSubstr("4, 6, 8 or 10")); }

}  // namespace
}  // namespace taikai::bundled

#include <taikai/draw/svg_board.hpp>

#include "games.hpp"

namespace taikai {
namespace {

using testing::HasSubstr;
using testing::Not;

int occurrences(std::string_view text, std::string_view part) {
    int count = 0;
    for (std::size_t at = text.find(part); at != text.npos; at = text.find(part, at + 1)) ++count;
    return count;
}

std::string drawing_of(const Position& position, const std::vector<int>& marked = {}) {
    return SvgBoard(position.start()).draw(position, marked, 0);
}

TEST(SvgBoard, PitsShowTheirCounts) {
    const std::string drawn = drawing_of(parse_moves(game_called("kalah"), "3").position, {2});
    EXPECT_EQ(occurrences(drawn, ">4</text>"), 8);
    EXPECT_EQ(occurrences(drawn, ">5</text>"), 3);
    EXPECT_EQ(occurrences(drawn, ">1</text>"), 1);
    EXPECT_EQ(occurrences(drawn, R"(class="last")"), 1);
}

TEST(SvgBoard, KingsHaveCrowns) {
    const Position game = game_called("checkers");
    EXPECT_EQ(occurrences(SvgBoard(game).shapes(), crown_outline), 2);
    const std::string drawn = drawing_of(parse_board(game, "B:W18,19,K30:BK9"));
    EXPECT_EQ(occurrences(drawn, R"(href="#w")"), 2);
    EXPECT_EQ(occurrences(drawn, R"(href="#W")"), 1);
    EXPECT_EQ(occurrences(drawn, R"(href="#B")"), 1);
}

TEST(SvgBoard, EdgesHaveTheColoursOfTheirStones) {
    const std::string shapes = SvgBoard(game_called("hex")).shapes();
    for (const std::string colour : {"#d23b32", "#2563d4"}) {
        EXPECT_THAT(shapes, HasSubstr("stroke=\"" + colour));
        EXPECT_THAT(shapes, HasSubstr("fill=\"" + colour));
    }
}

TEST(SvgBoard, AHandShowsItsCountAndALabelStaysText) {
    const Position game = game_called("raid");
    EXPECT_THAT(drawing_of(parse_moves(game, "a4a3 b1b2 a3b2 d1d2 b2a1").position), HasSubstr(">2</text>"));
    EXPECT_THAT(SvgBoard(game).shapes(), HasSubstr(">&lt;b</text>"));
    EXPECT_THAT(SvgBoard(game).shapes(), Not(HasSubstr("<b")));
}

}  // namespace
}  // namespace taikai

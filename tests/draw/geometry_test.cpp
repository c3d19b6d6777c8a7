#include <cmath>

#include <taikai/draw/geometry.hpp>

#include "games.hpp"

namespace taikai {
namespace {

using testing::ElementsAre;

std::string layer(const BoardGeometry& board, const std::string& kind) {
    for (const auto* layers : {&board.below, &board.above})
        for (const BoardGeometry::Layer& each : *layers)
            if (each.kind == kind) return each.path;
    return "";
}

std::ptrdiff_t shapes_in(const std::string& path) { return std::ranges::count(path, 'M'); }

void expect_cells_apart_and_inside(const Position& game) {
    const BoardGeometry board = board_geometry(game);
    ASSERT_EQ(std::ssize(board.cells), game.cells()) << game.game();
    for (const BoardGeometry::Cell& cell : board.cells) {
        const double reach = cell.size / 2 - 1e-9;
        const auto overlaps = [&](const auto& other) {
            return std::hypot(other.x - cell.x, other.y - cell.y) < 2 * reach;
        };
        EXPECT_EQ(std::ranges::count_if(board.cells, overlaps), 1) << game.game();
        EXPECT_TRUE(cell.x - reach >= board.bounds.left && cell.x + reach <= board.bounds.right) << game.game();
        EXPECT_TRUE(cell.y - reach >= board.bounds.top && cell.y + reach <= board.bounds.bottom) << game.game();
    }
}

TEST(Geometry, EveryCellHasRoomOfItsOwn) {
    for (const char* name : {"tictactoe", "othello", "connect4", "gomoku", "hex", "kalah", "checkers", "raid"})
        expect_cells_apart_and_inside(game_called(name));
    expect_cells_apart_and_inside(game_called("raid", {{"layout", "5"}}));
}

TEST(Geometry, HexagonsTouchAsTheRulesSay) {
    const BoardGeometry board = board_geometry(game_called("hex", {{"size", "3"}}));
    const BoardGeometry::Cell& centre = board.cells[4];
    std::vector<int> touching;
    for (int number = 0; const BoardGeometry::Cell& cell : board.cells) {
        if (std::abs(std::hypot(cell.x - centre.x, cell.y - centre.y) - 1) < 1e-9) touching.push_back(number);
        ++number;
    }
    EXPECT_THAT(touching, ElementsAre(1, 2, 3, 5, 6, 7));
    EXPECT_EQ(shapes_in(layer(board, "edge-0")), 2);
    EXPECT_EQ(shapes_in(layer(board, "edge-1")), 2);
}

TEST(Geometry, AGoBoardHasItsLinesAndStars) {
    for (const auto& [size, stars] : {std::pair(5, 1), std::pair(15, 5), std::pair(19, 9), std::pair(20, 4)}) {
        const BoardGeometry board = board_geometry(game_called("gomoku", {{"size", std::to_string(size)}}));
        EXPECT_EQ(shapes_in(layer(board, "grid")), 2 * size);
        EXPECT_EQ(shapes_in(layer(board, "stars")), stars) << size;
    }
}

TEST(Geometry, NamedSquaresAreTheDarkOnesAndNeedNoCoordinates) {
    const BoardGeometry board = board_geometry(game_called("checkers"));
    EXPECT_TRUE(board.coordinates.empty());
    EXPECT_EQ(board.captions.size(), 32);
    for (const BoardGeometry::Caption& caption : board.captions) EXPECT_TRUE(board.cells.at(caption.cell).is_tinted);
}

TEST(Geometry, APitIsNamedOnItsOwnersSide) {
    std::vector<std::pair<std::string, int>> names;
    for (const BoardGeometry::Coordinate& name : board_geometry(game_called("kalah", {{"pits", "1"}})).coordinates)
        names.emplace_back(name.text, name.down);
    using testing::Pair;
    EXPECT_THAT(names, ElementsAre(Pair("S1", 1), Pair("South", 1), Pair("N1", -1), Pair("North", -1)));
}

}  // namespace
}  // namespace taikai

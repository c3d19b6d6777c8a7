// What the host knows of a game beyond its rules. A field says what the game is or can do, never which game it
// is. All of it is plain data, and a game states only where it differs from the defaults. abi/look.h and
// abi/game.h say more of each field.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include <taikai/abi/game.h>
#include <taikai/games/move_list.hpp>

namespace taikai {

// A side is 0 for the player who starts and 1 for the other. This is the owner of an empty cell.
inline constexpr int nobody = -1;
inline constexpr int no_piece = TAIKAI_NO_PIECE;

// What a cell holds: `count` of the look's piece number `piece`.
struct CellContent {
    int piece = no_piece;
    int count = piece == no_piece ? 0 : 1;

    bool operator==(const CellContent&) const = default;
};

// 0xRRGGBB in each of the pages' themes.
struct ThemedColour {
    std::uint32_t light = 0;
    std::uint32_t dark = light;
};

enum class PieceShape : std::uint8_t {
    disc = TAIKAI_SHAPE_DISC,
    ring = TAIKAI_SHAPE_RING,
    cross = TAIKAI_SHAPE_CROSS,
    king = TAIKAI_SHAPE_KING,
    tile = TAIKAI_SHAPE_TILE,
    label = TAIKAI_SHAPE_LABEL,
    seeds = TAIKAI_SHAPE_SEEDS
};

struct SideLook {
    std::string name;                     // as in "Black to move"
    PieceShape shape = PieceShape::disc;  // of its pieces, if the game declares none
    ThemedColour colour{};
    ThemedColour last_move{};  // the dot on the disc that was played last
    bool outlined = false;     // off the board, for a colour that would be lost against the page
};

// A kind of piece.
struct PieceKind {
    char letter = 'X';  // in a board's text
    int side = nobody;
    PieceShape shape = PieceShape::disc;
    std::string name{};
    std::string label{};  // one or two characters to draw on it
    ThemedColour label_colour{};
};

// A cell outside the grid. Lengths are in cells, and the centre of a1 is (0.5, 0.5).
struct BoardPlace {
    std::string name;
    int side = nobody;
    double x = 0;
    double y = 0;
    double width = 1;
    double height = 1;
};

enum class BoardLayout : std::uint8_t {
    squares = TAIKAI_LAYOUT_SQUARES,
    lines = TAIKAI_LAYOUT_LINES,
    holes = TAIKAI_LAYOUT_HOLES,
    checkered = TAIKAI_LAYOUT_CHECKERED,
    intersections = TAIKAI_LAYOUT_INTERSECTIONS,
    hexagons = TAIKAI_LAYOUT_HEXAGONS,
    places = TAIKAI_LAYOUT_PLACES
};

// All that the terminal, the drawing of a tree and the pages know about how a game looks.
struct BoardLook {
    BoardLayout layout = BoardLayout::squares;
    bool coloured_edges = false;  // top and bottom are the first player's, left and right the second's
    ThemedColour ground{0x2b7a62};
    // `lines` and `holes` take these three from the page.
    ThemedColour grid{0x1c5a47};
    ThemedColour last_cell{0x5fb295};
    ThemedColour legal_move{0xe9fff6};
    std::array<SideLook, 2> sides{{{.name = "Black", .colour{0x14171c}, .last_move{0xffc247}, .outlined = true},
                                   {.name = "White", .colour{0xf8f8f4}, .last_move{0xb85c00}, .outlined = true}}};
    std::vector<PieceKind> pieces{};        // with none, piece 0 is the first player's and piece 1 the second's
    std::vector<BoardPlace> places{};       // these cells are numbered after the grid's
    std::vector<std::string> cell_names{};  // of the grid; with none, a1, b1, ...
};

// What a move's number stands for. A pass stands for nothing.
enum class MoveTarget : std::uint8_t {
    cell = TAIKAI_MOVES_ARE_CELLS,
    column = TAIKAI_MOVES_ARE_COLUMNS,  // whose lowest empty cell it fills
    code = TAIKAI_MOVES_ARE_CODES       // anything else, such as a step from one cell to another
};

namespace detail {
// "a1" is the top left cell.
inline std::string square_name(int cell, int width) {
    return static_cast<char>('a' + cell % width) + std::to_string(cell / width + 1);
}
}  // namespace detail

struct GameDescription {
    int width = 0;
    int height = 0;
    MoveTarget move_target = MoveTarget::cell;
    int max_moves = TAIKAI_MAX_MOVES;  // legal in one position
    int max_plies = 1000;
    bool alternates = false;   // every move changes the side to move, the last one too
    bool fills_cells = false;  // every move but a pass fills an empty cell of the grid, and none is emptied
    Move pass = no_move;       // legal only when nothing else is, so the host plays it
    int repetitions = 0;       // the game ends when a position occurs for this time
    int symmetries = 1;

    int max_score = 1;   // the largest final score
    int score_step = 1;  // every final score is a multiple of this
    // What the final score measures, if it says by how much a game was won and not only who won it.
    std::string margin_name{};
    // The pieces' name in the plural, if each side's number of them is worth showing.
    std::string counted_pieces{};
    std::string marks = "XO";  // a letter for each side

    BoardLook look{};

    bool score_is_margin() const { return !margin_name.empty(); }
    bool counts_pieces() const { return !counted_pieces.empty(); }

    int grid_cells() const { return look.layout == BoardLayout::places ? 0 : width * height; }
    int cells() const { return grid_cells() + static_cast<int>(look.places.size()); }
    std::string cell_name(int cell) const {
        if (cell >= grid_cells()) return look.places.at(static_cast<std::size_t>(cell - grid_cells())).name;
        if (look.cell_names.empty()) return detail::square_name(cell, width);
        return look.cell_names.at(static_cast<std::size_t>(cell));
    }

    int piece_kinds() const { return look.pieces.empty() ? 2 : static_cast<int>(look.pieces.size()); }
    char letter(int piece) const {
        const auto index = static_cast<std::size_t>(piece);
        return look.pieces.empty() ? marks[index] : look.pieces[index].letter;
    }
    PieceKind piece(int number) const {
        const auto index = static_cast<std::size_t>(number);
        if (!look.pieces.empty()) return look.pieces.at(index);
        return {.letter = marks.at(index), .side = number, .shape = look.sides.at(index).shape};
    }
};

// What the host finds out about a game by playing it.
struct GameSurvey {
    // Every position can be listed in a moment, and none can occur twice in a game. Perfect play and the sizes of
    // trees then come from a table, and games start without openings.
    bool is_small = false;
    // Otherwise they start after so many random plies, which need never repeat if there are enough positions.
    int opening_plies = 10;
    bool has_fresh_openings = !is_small;
    int longest_opening = 0;  // random games outlast so many plies often enough to draw openings of that length
    int usual_plies = 0;      // a clock is shared out as if no more than these were left
    // The usual length of the random play that leads to a position for searching, and to one that can be solved
    // in milliseconds.
    int midgame_plies = 10;
    int endgame_plies = midgame_plies;
};

}  // namespace taikai

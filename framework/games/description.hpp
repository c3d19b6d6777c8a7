// What the host knows of a game beyond its rules. A field says what the game is or can do, never which game it
// is. All of it is plain data, and a game states only where it differs from the defaults.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace taikai {

// 0xRRGGBB in each of the pages' themes.
struct ThemedColour {
    std::uint32_t light = 0;
    std::uint32_t dark = light;
};

enum class PieceShape : std::uint8_t { disc, ring, cross };

struct SideLook {
    std::string_view name;  // as in "Black to move"
    PieceShape shape = PieceShape::disc;
    ThemedColour colour{};
    ThemedColour last_move{};  // the dot on the disc that was played last
    bool outlined = false;     // off the board, for a colour that would be lost against the page
};

enum class BoardLayout : std::uint8_t {
    squares,  // a coloured board, ruled into cells
    lines,    // lines on the page itself, as on paper
    holes     // a coloured frame with a round hole for each cell
};

// All that the terminal, the drawing of a tree and the pages know about how a game looks.
struct BoardLook {
    BoardLayout layout = BoardLayout::squares;
    ThemedColour ground{0x2b7a62};  // of `squares` and `holes`
    // Of `squares` alone; the other layouts take these from the page.
    ThemedColour grid{0x1c5a47};
    ThemedColour last_cell{0x5fb295};
    ThemedColour legal_move{0xe9fff6};
    std::array<SideLook, 2> sides{{{.name = "Black", .colour{0x14171c}, .last_move{0xffc247}, .outlined = true},
                                   {.name = "White", .colour{0xf8f8f4}, .last_move{0xb85c00}, .outlined = true}}};
};

// What a move's number stands for. A pass stands for nothing.
enum class MoveTarget : std::uint8_t {
    cell,   // the cell that it fills
    column  // a column, whose lowest empty cell it fills
};

struct GameDescription {
    // Every position can be listed in a moment, and none can occur twice in a game. Perfect play and the sizes of
    // trees then come from a table, and there are too few positions for openings that never repeat.
    bool is_small = false;
    MoveTarget move_target = MoveTarget::cell;

    // What the final score measures, if it says by how much a game was won and not only who won it.
    std::string_view margin_name{};
    int score_step = 1;  // every final score is a multiple of this
    // The pieces' name in the plural, if each side's number of them is worth showing.
    std::string_view counted_pieces{};

    // The usual length of the random play that leads to a position for searching, and to one that can be solved
    // in milliseconds.
    int midgame_plies = 10;
    int endgame_plies = midgame_plies;

    BoardLook look{};

    constexpr bool score_is_margin() const { return !margin_name.empty(); }
    constexpr bool counts_pieces() const { return !counted_pieces.empty(); }
};

}  // namespace taikai

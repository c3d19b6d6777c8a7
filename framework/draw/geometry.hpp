// Where everything on a board lies, for the pages and for the drawing of a tree. One unit is the width of a cell.
// Outlines are SVG path data that starts with a relative move from the centre of what they surround.
#pragma once

#include <string>
#include <vector>

#include <taikai/games/position.hpp>

namespace taikai {

struct BoardGeometry {
    struct Box {
        double left = 0;
        double top = 0;
        double right = 0;
        double bottom = 0;
    };
    struct Cell {
        double x = 0;  // of its centre
        double y = 0;
        double size = 1;  // of the pieces on it
        std::string outline;
        bool is_tinted = false;  // it has the look's grid colour, and not the ground's
    };
    // `kind` is ground, tint, grid, stars, hollow, edge-0, edge-1, rim-0 or rim-1.
    struct Layer {
        std::string kind;
        std::string path;
    };
    // It stands outside the board, a step of (`right`, `down`) away from a point on the edge.
    struct Coordinate {
        std::string text;
        double x = 0;
        double y = 0;
        int right = 0;
        int down = 0;
    };
    // The name of a cell that no coordinate gives.
    struct Caption {
        int cell = 0;
        double x = 0;
        double y = 0;
        double room = 0;  // its greatest width
    };

    Box bounds;
    std::vector<Cell> cells;
    std::vector<Layer> below;  // the marks of the last move lie between these and `above`
    std::vector<Layer> above;
    std::vector<Coordinate> coordinates;
    std::vector<Caption> captions;
};

BoardGeometry board_geometry(const Position& game);

// Seeds and labels have none. A king's is that of its disc.
std::string piece_outline(BoardLayout layout, PieceShape shape, int side);
inline bool is_upside_down(const PieceKind& piece) { return piece.shape == PieceShape::tile && piece.side == 1; }
inline constexpr const char* crown_outline = "m-.19 .14l-.04-.27l.13.11l.1-.18l.1.18l.13-.11l-.04.27z";

// Whether writing on this 0xRRGGBB should be dark.
bool is_light(std::uint32_t colour);

// Path data with no more digits than a screen can show.
std::string path_number(double number);
std::string placed_outline(double x, double y, const std::string& outline);

}  // namespace taikai

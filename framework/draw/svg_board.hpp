// Small boards for a drawing of many. It is for print, so the ground has inks of its own.
#pragma once

#include <taikai/draw/geometry.hpp>

namespace taikai {

std::string svg_text(std::string_view text);

class SvgBoard {
public:
    // Discs on a plain grid are black and white, for print, unless they are to have their `own_colours`.
    explicit SvgBoard(const Position& game, bool own_colours = false);

    // In pixels.
    int width() const;
    int height() const;
    int cell_width() const { return cell_; }
    // For the drawing's <defs>.
    std::string shapes() const;
    // Its top left corner is at (`offset`, `offset`).
    std::string draw(const Position& position, const std::vector<int>& marked, int offset) const;
    // The coordinates around it, and the names of cells that have none. They need most of a cell's width.
    std::string draw_names(const Position& position, int offset) const;

private:
    std::string ruled_grid() const;
    std::string shaped_grid() const;
    ThemedColour solid_colour(int side) const;
    std::string piece_shape(const PieceKind& piece) const;
    std::string draw_cell(int number, CellContent content, bool is_marked, int offset) const;

    const GameDescription& game_;
    BoardGeometry geometry_;
    bool has_discs_;
    bool own_colours_;
    int cell_;  // its width in pixels
};

}  // namespace taikai

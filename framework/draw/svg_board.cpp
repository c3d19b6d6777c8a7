#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/format.h>

#include <taikai/base/replace.hpp>
#include <taikai/base/text.hpp>
#include <taikai/draw/svg_board.hpp>
#include <taikai/draw/tree_labels.hpp>

namespace taikai {
namespace {

// Writing needs the most room, and discs the least.
int cell_pixels(const GameDescription& game, bool has_discs) {
    const auto has_writing = [](const PieceKind& piece) {
        return !piece.label.empty() || piece.shape == PieceShape::seeds || piece.shape == PieceShape::label;
    };
    if (!game.look.places.empty() || std::ranges::any_of(game.look.pieces, has_writing)) return 18;
    if (std::ranges::count(game.look.pieces, PieceShape::king, &PieceKind::shape) > 0) return 14;
    return has_discs || std::max(game.width, game.height) > 12 ? 10 : 15;
}

std::string ink_of(const ThemedColour& colour) {
    const std::string digits = fmt::format("{:06x}", colour.light);
    const bool is_short = digits.find_first_not_of(digits[0]) == std::string::npos;
    return '#' + (is_short ? digits.substr(3) : digits);
}

std::string writing(double x, double y, double size, std::string_view ink, std::string_view text) {
    return fmt::format(R"(<text x="{}" y="{}" text-anchor="middle" style="font-size:{}px;fill:{}">{}</text>)",
                       path_number(x), path_number(y + 0.35 * size), path_number(size), ink, svg_text(text));
}

}  // namespace

std::string svg_text(std::string_view text) { return replaced(text, {{"<", "&lt;"}, {">", "&gt;"}, {"&", "&amp;"}}); }

SvgBoard::SvgBoard(const Position& game, bool own_colours)
    : game_(game.description()),
      geometry_(board_geometry(game)),
      has_discs_(has_discs(game)),
      own_colours_(own_colours),
      cell_(cell_pixels(game_, has_discs_)) {}

int SvgBoard::width() const {
    return static_cast<int>(std::ceil(cell_ * (geometry_.bounds.right - geometry_.bounds.left)));
}

int SvgBoard::height() const {
    return static_cast<int>(std::ceil(cell_ * (geometry_.bounds.bottom - geometry_.bounds.top)));
}

// Holes and open lines do not read well at this size, so a plain grid stands for them too.
std::string SvgBoard::ruled_grid() const {
    std::string grid;
    for (int x = 0; x <= width(); x += cell_) grid += fmt::format("M{} 0v{}", x, height());
    for (int y = 0; y <= height(); y += cell_) grid += fmt::format("M0 {}h{}", y, width());
    return fmt::format(R"(<rect width="{}" height="{}" fill="{}"/><path d="{}" stroke="#999" stroke-width=".6"/>)",
                       width(), height(), has_discs_ ? "#cfe0cf" : "#fff", grid);
}

std::string SvgBoard::shaped_grid() const {
    const auto edge = [&](std::size_t side) {
        return fmt::format(R"(stroke="{}" stroke-width=".36")", ink_of(game_.look.sides.at(side).colour));
    };
    const std::map<std::string, std::string> inks{{"ground", has_discs_ ? R"(fill="#ece2cc")" : R"(fill="#f4f0e6")"},
                                                  {"tint", R"(fill="#bfa77f" stroke="none")"},
                                                  {"stars", R"(fill="#777")"},
                                                  {"hollow", R"(fill="#fff")"},
                                                  {"edge-0", edge(0)},
                                                  {"edge-1", edge(1)}};
    std::string group =
        fmt::format(R"svg(<g transform="scale({}) translate({} {})" fill="none" stroke="#999" stroke-width=".05">)svg",
                    cell_, path_number(-geometry_.bounds.left), path_number(-geometry_.bounds.top));
    for (const auto* layers : {&geometry_.below, &geometry_.above})
        for (const auto& [kind, path] : *layers)
            group += fmt::format(R"(<path d="{}" {}/>)", path, inks.contains(kind) ? inks.at(kind) : "");
    return group + "</g>";
}

ThemedColour SvgBoard::solid_colour(int side) const {
    if (side == nobody) return {0xbbbbbb};
    if (is_plain_grid(game_.look) && !own_colours_) return {side == 0 ? 0x111111U : 0xffffffU};
    return game_.look.sides.at(static_cast<std::size_t>(side)).colour;
}

// It fills a square of one cell, from the origin.
std::string SvgBoard::piece_shape(const PieceKind& piece) const {
    const double centre = cell_ / 2.0;
    const auto share = [&](double part) { return fmt::format("{:.2g}", part * cell_); };
    const char* const line_ink = piece.side == 0 ? "#0b5cad" : piece.side == 1 ? "#b35400" : "#555";
    const ThemedColour colour = solid_colour(piece.side);
    const std::string solid = ink_of(colour);
    std::string on_solid = is_light(colour.light) ? "#111" : "#fff";
    const auto scaled = [&](const std::string& outline, const std::string& fill) {
        return fmt::format(R"svg(<path transform="scale({})" d="{}" fill="{}" stroke="#111" stroke-width=".04"/>)svg",
                           cell_, placed_outline(0.5, 0.5, outline), fill);
    };

    std::string shape;
    switch (piece.shape) {
        case PieceShape::ring:
            shape = fmt::format(R"(<circle cx="{0}" cy="{0}" r="{1}" fill="none" stroke="{2}" stroke-width="1.8"/>)",
                                centre, share(0.287), line_ink);
            on_solid = line_ink;
            break;
        case PieceShape::cross:
            shape = fmt::format(R"(<path d="M{0} {0}l{1} {1}m0-{1}l-{1} {1}" stroke="{2}" stroke-width="1.8"/>)",
                                share(0.233), share(0.533), line_ink);
            break;
        case PieceShape::tile: shape = scaled(piece_outline(game_.look.layout, piece.shape, piece.side), solid); break;
        case PieceShape::label:
        case PieceShape::seeds: on_solid = line_ink; break;
        case PieceShape::disc:
        case PieceShape::king:
            shape = fmt::format(
                R"(<circle cx="{0}" cy="{0}" r="{1}" fill="{2}"{3}/>)", centre, share(piece.side == 0 ? 0.38 : 0.36),
                solid, piece.side == 0 && !is_light(colour.light) ? "" : R"( stroke="#111" stroke-width=".6")");
    }
    const bool needs_label = piece.shape == PieceShape::label && piece.label.empty();
    const std::string label = needs_label ? std::string(1, piece.letter) : piece.label;
    if (piece.shape == PieceShape::king && label.empty()) shape += scaled(crown_outline, on_solid);
    if (!label.empty() && piece.shape != PieceShape::seeds) {
        const double room = (piece.shape == PieceShape::label ? 1.6 : 1.0) * cell_;
        const auto halves = static_cast<double>(std::max<std::size_t>(display_width(label), 2));
        const std::string ink = piece.label_colour.light != 0 ? ink_of(piece.label_colour) : on_solid;
        const std::string written = writing(centre, centre, room / halves, ink, label);
        shape += is_upside_down(piece)
                     ? fmt::format(R"svg(<g transform="rotate(180 {0} {0})">{1}</g>)svg", centre, written)
                     : written;
    }
    return fmt::format(R"(<g id="{}">{}</g>)", piece.letter, shape);
}

std::string SvgBoard::shapes() const {
    std::string all = R"(<g id="grid">)" + (is_plain_grid(game_.look) ? ruled_grid() : shaped_grid()) + "</g>";
    for (int piece = 0; piece < game_.piece_kinds(); ++piece) all += piece_shape(game_.piece(piece));
    return all;
}

std::string SvgBoard::draw_cell(int number, CellContent content, bool is_marked, int offset) const {
    const BoardGeometry::Cell& cell = geometry_.cells.at(static_cast<std::size_t>(number));
    const double x = offset + cell_ * (cell.x - geometry_.bounds.left);
    const double y = offset + cell_ * (cell.y - geometry_.bounds.top);
    const double size = cell_ * cell.size;
    std::string drawn;
    if (is_marked) {
        drawn = fmt::format(R"svg(<path class="last" transform="translate({} {}) scale({})" d="{}"/>)svg",
                            path_number(x), path_number(y), cell_, cell.outline);
    }
    if (content.piece == no_piece) return drawn;

    const PieceKind piece = game_.piece(content.piece);
    const std::string count = std::to_string(content.count);
    if (piece.shape == PieceShape::seeds) return drawn + writing(x, y, 0.55 * size, "#111", count);
    const std::string left = path_number(x - size / 2);
    const std::string top = path_number(y - size / 2);
    const std::string place = cell.size == 1 ? fmt::format(R"(x="{}" y="{}")", left, top)
                                             : fmt::format(R"svg(transform="translate({} {}) scale({})")svg", left, top,
                                                           path_number(cell.size));
    drawn += fmt::format(R"(<use href="#{}" {}/>)", piece.letter, place);
    if (content.count == 1) return drawn;
    drawn += fmt::format(R"(<circle cx="{}" cy="{}" r="{}" fill="#fff"/>)", path_number(x + 0.3 * size),
                         path_number(y + 0.3 * size), path_number(0.26 * size));
    return drawn + writing(x + 0.3 * size, y + 0.3 * size, 0.45 * size, "#111", count);
}

std::string SvgBoard::draw(const Position& position, const std::vector<int>& marked, int offset) const {
    std::string drawn = fmt::format(R"(<use href="#grid" x="{0}" y="{0}"/>)", offset);
    for (int cell = 0; cell < game_.cells(); ++cell)
        drawn += draw_cell(cell, position.cell(cell), std::ranges::count(marked, cell) > 0, offset);
    return drawn;
}

std::string SvgBoard::draw_names(const Position& position, int offset) const {
    const auto name_at = [&](double x, double y, double size, const std::string& text) {
        return writing(offset + cell_ * (x - geometry_.bounds.left), offset + cell_ * (y - geometry_.bounds.top),
                       cell_ * size, "#555", text);
    };
    std::string drawn;
    for (const auto& [text, x, y, right, down] : geometry_.coordinates)
        drawn += name_at(x + 0.4 * right, y + 0.4 * down, 0.38, text);
    for (const BoardGeometry::Caption& caption : geometry_.captions) {
        const bool is_covered = position.cell(caption.cell).piece != no_piece &&
                                caption.x == geometry_.cells.at(static_cast<std::size_t>(caption.cell)).x;
        if (!is_covered) drawn += name_at(caption.x, caption.y, 0.26, game_.cell_name(caption.cell));
    }
    return drawn;
}

}  // namespace taikai

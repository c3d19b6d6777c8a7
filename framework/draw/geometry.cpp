#include <algorithm>
#include <cmath>
#include <numbers>

#include <fmt/format.h>

#include <taikai/draw/edge_names.hpp>
#include <taikai/draw/geometry.hpp>

namespace taikai {
namespace {

constexpr double hexagon_side = std::numbers::inv_sqrt3;

// Puts the numbers into path data.
template <class... Numbers>
std::string path(const char* pattern, Numbers... numbers) {
    return fmt::format(fmt::runtime(pattern), path_number(numbers)...);
}

std::string circle(double radius) {
    return path("m{0} 0a{1} {1} 0 1 0 {2} 0a{1} {1} 0 1 0 {3} 0", -radius, radius, 2 * radius, -2 * radius);
}

std::string rounded_box(double width, double height, double radius) {
    const double across = width - 2 * radius;
    const double down = height - 2 * radius;
    return path("m{0} {1}h{2}a{4} {4} 0 0 1 {4} {4}v{3}a{4} {4} 0 0 1 {5} {4}", -across / 2, -height / 2, across, down,
                radius, -radius) +
           path("h{0}a{2} {2} 0 0 1 {3} {3}v{1}a{2} {2} 0 0 1 {2} {3}z", -across, -down, radius, -radius);
}

std::string hexagon() {
    return path("m0 {0}l.5 {2}v{1}l-.5 {2}l-.5 {3}v{0}z", -hexagon_side, hexagon_side, hexagon_side / 2,
                -hexagon_side / 2);
}

class GeometryBuilder {
public:
    explicit GeometryBuilder(const Position& game)
        : game_(game.description()), width_(game_.width), height_(game_.height) {}

    BoardGeometry build() && {
        board_.bounds = {0, 0, static_cast<double>(width_), static_cast<double>(height_)};
        board_.cells.reserve(static_cast<std::size_t>(game_.cells()));
        for (int cell = 0; cell < game_.grid_cells(); ++cell) board_.cells.push_back(grid_cell(cell));
        if (is(BoardLayout::hexagons))
            board_.bounds = {0, 0, board_.cells.back().x + 0.5, board_.cells.back().y + hexagon_side};

        if (game_.look.coloured_edges && is(BoardLayout::hexagons)) add_jagged_edges();
        else if (game_.look.coloured_edges) add_straight_edges();
        add_ground();
        add_grid();
        if (!is(BoardLayout::places)) name_grid();
        for (const BoardPlace& place : game_.look.places) add_place(place);
        return std::move(board_);
    }

private:
    bool is(BoardLayout layout) const { return game_.look.layout == layout; }
    const BoardGeometry::Cell& at(int column, int row) const {
        return board_.cells.at(static_cast<std::size_t>(row) * width_ + column);
    }

    static void add(std::vector<BoardGeometry::Layer>& layers, const std::string& kind, const std::string& data) {
        const auto layer = std::ranges::find(layers, kind, &BoardGeometry::Layer::kind);
        if (layer == layers.end()) layers.push_back({kind, data});
        else layer->path += data;
    }

    void include(const BoardGeometry::Box& box) {
        BoardGeometry::Box& all = board_.bounds;
        all = {std::min(all.left, box.left), std::min(all.top, box.top), std::max(all.right, box.right),
               std::max(all.bottom, box.bottom)};
    }

    BoardGeometry::Cell grid_cell(int cell) const {
        const int column = cell % width_;
        const int row = cell / width_;
        if (is(BoardLayout::hexagons)) return {column + 0.5 * (row + 1), hexagon_side * (1 + 1.5 * row), 1, hexagon()};
        const bool is_dark = is(BoardLayout::checkered) && (column + row) % 2 == 1;
        return {column + 0.5, row + 0.5, 1, "m-.5 -.5h1v1h-1z", is_dark};
    }

    // An edge is a thick line, of which the ground hides the inner half.
    void add_edges(const std::string& top_and_bottom, const std::string& left_and_right) {
        constexpr double thickness = 0.18;
        add(board_.below, "edge-0", top_and_bottom);
        add(board_.below, "edge-1", left_and_right);
        include({-thickness, -thickness, board_.bounds.right + thickness, board_.bounds.bottom + thickness});
    }

    void add_straight_edges() {
        add_edges(path("M0 0h{0}M0 {1}h{0}", width_, height_), path("M0 0v{1}M{0} 0v{1}", width_, height_));
    }

    void add_jagged_edges() {
        const double half = hexagon_side / 2;
        const BoardGeometry::Cell& first = at(0, 0);
        const BoardGeometry::Cell& last = at(width_ - 1, height_ - 1);
        // From two opposite corners, each way round. Two edges meet halfway along a side.
        const auto lines = [&](int count, const auto& step) {
            std::string data;
            for (const double sign : {1, -1}) {
                const BoardGeometry::Cell& corner = sign > 0 ? first : last;
                data += path("M{} {}", corner.x - sign / 2, corner.y - sign * half);
                for (int cell = 1; cell < count; ++cell) data += step(sign, 1.0);
                data += step(sign, 0.5);
            }
            return data;
        };
        const auto across = [&](double sign, double part) {
            return path("l{} {}l{} {}", sign / 2, -sign * half, part * sign / 2, part * sign * half);
        };
        const auto down = [&](double sign, double part) {
            return path("v{}l{} {}", sign * hexagon_side, part * sign / 2, part * sign * half);
        };
        add_edges(lines(width_, across), lines(height_, down));
    }

    void add_ground() {
        if (!is(BoardLayout::hexagons)) {
            const bool has_corners = is(BoardLayout::checkered) || game_.look.coloured_edges;
            const double radius = is(BoardLayout::places) ? 0.3 : has_corners ? 0 : std::min(width_ / 40.0, 0.25);
            add(board_.below, "ground",
                placed_outline(width_ / 2.0, height_ / 2.0, rounded_box(width_, height_, radius)));
        }
        for (const BoardGeometry::Cell& cell : board_.cells)
            if (is(BoardLayout::hexagons) || cell.is_tinted)
                add(board_.below, cell.is_tinted ? "tint" : "ground", placed_outline(cell.x, cell.y, cell.outline));
    }

    void add_grid() {
        const auto draw = [&](const std::string& data) { add(board_.above, "grid", data); };
        if (is(BoardLayout::holes)) {
            for (const BoardGeometry::Cell& cell : board_.cells) draw(placed_outline(cell.x, cell.y, circle(0.4)));
        } else if (is(BoardLayout::intersections)) {
            for (int x = 0; x < width_; ++x) draw(path("M{} .5v{}", x + 0.5, height_ - 1));
            for (int y = 0; y < height_; ++y) draw(path("M.5 {}h{}", y + 0.5, width_ - 1));
            add_stars();
        } else if (is(BoardLayout::squares) || is(BoardLayout::lines)) {
            for (int x = 1; x < width_; ++x) draw(path("M{} 0v{}", x, height_));
            for (int y = 1; y < height_; ++y) draw(path("M0 {}h{}", y, width_));
        }
    }

    // As on a Go board: the centre, four corners from 9 lines on, and four sides from 17.
    void add_stars() {
        const int shorter = std::min(width_, height_);
        const int inset = shorter >= 13 ? 3 : 2;
        const auto is_corner = [&](int line, int lines) { return line == inset || line == lines - 1 - inset; };
        for (int y = 0; y < height_; ++y) {
            for (int x = 0; x < width_; ++x) {
                const int corners = static_cast<int>(is_corner(x, width_)) + static_cast<int>(is_corner(y, height_));
                const int middles = static_cast<int>(2 * x + 1 == width_) + static_cast<int>(2 * y + 1 == height_);
                const bool is_star = (middles == 2 && shorter >= 5) || (corners == 2 && shorter >= 9) ||
                                     (corners == 1 && middles == 1 && shorter >= 17);
                if (is_star) add(board_.above, "stars", placed_outline(x + 0.5, y + 0.5, circle(0.1)));
            }
        }
    }

    void name_grid() {
        const std::optional<EdgeNames> names = edge_names(game_);
        if (!names) return caption_grid();
        const double top = board_.bounds.top;
        for (int x = 0; const std::string& name : names->columns)
            board_.coordinates.push_back({name, at(x++, 0).x, top, 0, -1});
        for (int y = 0; const std::string& name : names->rows) {
            const BoardGeometry::Cell& first = at(0, y++);
            board_.coordinates.push_back({name, first.x - 0.5 + top, first.y, -1, 0});
        }
    }

    void caption_grid() {
        const bool has_corner = !is(BoardLayout::hexagons) && !is(BoardLayout::holes);
        for (int number = 0; const BoardGeometry::Cell& cell : board_.cells) {
            if (!game_.cell_name(number).empty())
                board_.captions.push_back(
                    {number, has_corner ? cell.x - 0.36 : cell.x, cell.y - (has_corner ? 0.38 : 0.26), 0.26});
            ++number;
        }
    }

    void add_place(const BoardPlace& place) {
        const double size = std::min(place.width, place.height);
        const double gap = 0.12 * size;
        const double radius = is(BoardLayout::places) ? (size - gap) / 2 : size / 8;
        const BoardGeometry::Cell cell{place.x, place.y, is(BoardLayout::places) ? size : size - gap,
                                       rounded_box(place.width - gap, place.height - gap, radius),
                                       is(BoardLayout::places)};
        const std::string outline = placed_outline(cell.x, cell.y, cell.outline);
        add(board_.below, cell.is_tinted ? "hollow" : "ground", outline);
        if (place.side != nobody) add(board_.above, fmt::format("rim-{}", place.side), outline);

        const BoardGeometry::Box box{place.x - place.width / 2, place.y - place.height / 2, place.x + place.width / 2,
                                     place.y + place.height / 2};
        include(box);
        name_place(place, box);
        board_.cells.push_back(cell);
    }

    // Beside the ground if the place touches its top or bottom, and otherwise inside the place.
    void name_place(const BoardPlace& place, const BoardGeometry::Box& box) {
        constexpr double near = 0.15;
        const bool at_top = is(BoardLayout::places) && std::abs(box.top) < near;
        const bool at_bottom = is(BoardLayout::places) && std::abs(box.bottom - height_) < near;
        if (at_bottom && (!at_top || place.side != 1))
            board_.coordinates.push_back({place.name, place.x, static_cast<double>(height_), 0, 1});
        else if (at_top) board_.coordinates.push_back({place.name, place.x, 0, 0, -1});
        else
            board_.captions.push_back({static_cast<int>(board_.cells.size()), place.x,
                                       box.top + 0.24 * std::min(place.width, place.height), 0.6 * place.width});
    }

    const GameDescription& game_;
    int width_;
    int height_;
    BoardGeometry board_;
};

}  // namespace

BoardGeometry board_geometry(const Position& game) { return GeometryBuilder(game).build(); }

std::string piece_outline(BoardLayout layout, PieceShape shape, int side) {
    if (shape == PieceShape::seeds || shape == PieceShape::label) return "";
    if (shape == PieceShape::ring) return circle(0.27);
    if (shape == PieceShape::cross) return "m-.25 -.25l.5 .5m0 -.5l-.5 .5";
    if (shape == PieceShape::tile)
        return side == 1 ? "m0 .42l.27 -.13l.09 -.69h-.72l.09 .69z" : "m0 -.42l.27 .13l.09 .69h-.72l.09 -.69z";
    if (layout == BoardLayout::intersections) return circle(0.46);
    return circle(layout == BoardLayout::checkered ? 0.36 : layout == BoardLayout::hexagons ? 0.38 : 0.4);
}

bool is_light(std::uint32_t colour) {
    return 0.299 * (colour >> 16) + 0.587 * (colour >> 8 & 0xff) + 0.114 * (colour & 0xff) > 140;
}

std::string path_number(double number) { return fmt::format("{}", std::round(1000 * number) / 1000 + 0.0); }

std::string placed_outline(double x, double y, const std::string& outline) { return path("M{} {}", x, y) + outline; }

}  // namespace taikai

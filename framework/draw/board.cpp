#include <algorithm>
#include <map>
#include <set>

#include <taikai/base/text.hpp>
#include <taikai/draw/board.hpp>
#include <taikai/draw/edge_names.hpp>

namespace taikai {
namespace {

using Lines = std::vector<std::string>;

std::string blanks(std::size_t width, std::string_view beside = "") {
    return std::string(width - std::min(width, display_width(beside)), ' ');
}

std::string to_right(const std::string& text, std::size_t width) { return blanks(width, text) + text; }

std::string centred(const std::string& text, std::size_t width) {
    const std::string room = blanks(width, text);
    return room.substr(room.size() / 2) + text + room.substr(0, room.size() / 2);
}

std::size_t widest(const Lines& texts) {
    std::size_t width = 0;
    for (const std::string& text : texts) width = std::max(width, display_width(text));
    return width;
}

class TextBoard {
public:
    TextBoard(const Position& position, const BoardStyle& style)
        : position_(position),
          game_(position.description()),
          has_coordinates_(style.coordinates),
          highlighted_(style.highlighted_cells.begin(), style.highlighted_cells.end()) {
        highlighted_.insert(position.cell_filled_by(style.highlight));
        if (!style.legal_moves) return;
        for (const Move move : position.moves())
            if (const std::vector<int> path = position.move_path(move); !path.empty()) legal_.insert(path.back());
    }

    Lines draw() const {
        if (game_.look.layout == BoardLayout::places) return places_on_ground();
        Lines lines = grid();
        for (const int side : {0, 1, nobody})
            if (std::ranges::count(game_.look.places, side, &BoardPlace::side) > 0) lines.push_back(places_of(side));
        return lines;
    }

private:
    // A letter and its count, or nothing. Seeds that are the game's only piece need no letter.
    std::string content(int cell) const {
        const auto [piece, count] = position_.cell(cell);
        const bool is_counted = game_.piece_kinds() == 1 && game_.piece(0).shape == PieceShape::seeds;
        if (is_counted) return std::to_string(piece == no_piece ? 0 : count);
        if (piece == no_piece) return "";
        return game_.letter(piece) + (count > 1 ? std::to_string(count) : "");
    }

    std::string square(int cell) const {
        if (std::string text = content(cell); !text.empty()) return text;
        if (legal_.contains(cell)) return "*";
        return game_.cell_name(cell).empty() ? " " : ".";
    }

    // One character parts two cells, and holds the bracket of either.
    std::string row_of_squares(int row, const Lines& squares, std::size_t width) const {
        std::string line;
        bool closes = false;
        for (int cell = row * game_.width; cell < (row + 1) * game_.width; ++cell) {
            const bool opens = highlighted_.contains(cell);
            line += opens && closes ? '|' : opens ? '[' : closes ? ']' : ' ';
            line += to_right(squares[static_cast<std::size_t>(cell)], width);
            closes = opens;
        }
        return line + (closes ? ']' : ' ');
    }

    // Cells with names of their own have no coordinates, so each row is followed by its names.
    std::string names_in_row(int row) const {
        const std::size_t width = widest(game_.look.cell_names);
        std::string line = " ";
        for (int cell = row * game_.width; cell < (row + 1) * game_.width; ++cell)
            if (const std::string name = game_.cell_name(cell); !name.empty()) line += " " + to_right(name, width);
        return line;
    }

    Lines grid() const {
        const std::optional<EdgeNames> edges = has_coordinates_ ? edge_names(game_) : EdgeNames{};
        const auto [columns, rows] = edges.value_or(EdgeNames{});
        const std::size_t margin = widest(rows);
        Lines squares(static_cast<std::size_t>(game_.grid_cells()));
        for (int cell = 0; std::string & text : squares) text = square(cell++);
        const std::size_t width = std::max(widest(squares), widest(columns));

        Lines lines;
        if (widest(columns) > 0) {
            std::string& heading = lines.emplace_back(blanks(margin));
            for (const std::string& name : columns) heading += " " + to_right(name, width);
        }
        for (int row = 0; row < game_.height; ++row) {
            const bool is_shifted = game_.look.layout == BoardLayout::hexagons;
            std::string& line = lines.emplace_back(blanks(is_shifted ? row * (width + 1) / 2 : 0));
            if (!rows.empty()) line += to_right(rows[static_cast<std::size_t>(row)], margin);
            line += row_of_squares(row, squares, width);
            if (!edges) line += names_in_row(row);
        }
        return lines;
    }

    std::string place_name(int cell) const { return game_.cell_name(cell) + (legal_.contains(cell) ? "*" : ""); }

    std::string place_content(int cell, std::size_t width = 1) const {
        const std::string text = to_right(content(cell), width);
        return highlighted_.contains(cell) ? "[" + text + "]" : "(" + text + ")";
    }

    // Those beside a grid, such as a hand. Most are empty most of the time, and are left out.
    std::string places_of(int side) const {
        std::string line = side == nobody ? "Aside:" : game_.look.sides.at(static_cast<std::size_t>(side)).name + ":";
        for (int cell = game_.grid_cells(); const BoardPlace& place : game_.look.places) {
            // In a hand, a piece's letter says enough.
            const bool is_filled = position_.cell(cell).piece != no_piece;
            const bool needs_name = legal_.contains(cell) || (side == nobody && is_filled);
            if (place.side == side && needs_name) line += " " + place_name(cell) + place_content(cell);
            else if (place.side == side && is_filled) line += " " + content(cell);
            ++cell;
        }
        return line;
    }

    // A table with a column for each x and two lines for each y: the names stand on the side of the nearer edge.
    Lines places_on_ground() const {
        using Row = std::map<double, std::string>;
        std::map<double, std::array<Row, 2>> levels;
        std::map<double, std::size_t> widths;
        std::size_t digits = 1;
        for (int cell = 0; cell < game_.cells(); ++cell) digits = std::max(digits, content(cell).size());
        for (int cell = 0; const BoardPlace& place : game_.look.places) {
            const Lines texts{place_name(cell), place_content(cell, digits)};
            const std::size_t name_line = 2 * place.y > game_.height ? 1 : 0;
            levels[place.y][name_line][place.x] = texts[0];
            levels[place.y][1 - name_line][place.x] = texts[1];
            widths[place.x] = std::max(widths[place.x], widest(texts));
            ++cell;
        }

        std::vector<Row> rows;
        for (auto& [y, level] : levels) {
            for (Row& row : level) {
                const auto is_taken = [&](const auto& entry) { return rows.back().contains(entry.first); };
                if (rows.empty() || std::ranges::any_of(row, is_taken)) rows.emplace_back();
                rows.back().merge(row);
            }
        }
        Lines lines(rows.size());
        for (std::size_t at = 0; at < rows.size(); ++at)
            for (const auto& [x, width] : widths) lines[at] += " " + centred(rows[at][x], width);
        return lines;
    }

    const Position& position_;
    const GameDescription& game_;
    bool has_coordinates_;
    std::set<int> highlighted_;
    std::set<int> legal_;
};

}  // namespace

std::vector<std::string> draw_board(const Position& position, const BoardStyle& style) {
    Lines lines = TextBoard(position, style).draw();
    const std::size_t width = widest(lines);
    for (std::string& line : lines) line += blanks(width, line);
    return lines;
}

}  // namespace taikai

#include <fmt/format.h>

#include <taikai/base/replace.hpp>
#include <taikai/base/text.hpp>
#include <taikai/draw/board_picture.hpp>
#include <taikai/draw/svg_board.hpp>

namespace taikai {
namespace {

std::string state_of_play(const Position& position) {
    const auto name_of = [&](int side) {
        const std::string& name = position.description().look.sides.at(static_cast<std::size_t>(side)).name;
        const std::string mark{position.mark(side)};
        return name == mark ? name : fmt::format("{} ({})", name, mark);
    };
    if (!position.is_over()) return name_of(position.side()) + " to move";
    if (position.outcome() == Outcome::draw) return "Draw";
    return name_of(position.outcome() == Outcome::first_wins ? 0 : 1) + " wins";
}

}  // namespace

std::string board_picture(const Position& position, const std::vector<int>& marked_cells) {
    const SvgBoard board(position, /*own_colours=*/true);
    const int margin = board.cell_width() * 4 / 5;
    const double zoom = (position.description().width > 11 ? 26.0 : 36.0) / board.cell_width();
    const double font_size = 13 / zoom;
    const std::string state = state_of_play(position);
    const double state_width = 0.6 * font_size * static_cast<double>(display_width(state));
    const double width = std::max(board.width() + 2.0 * margin, state_width + font_size);
    const double height = board.height() + 2 * margin + 1.5 * font_size;

    const std::string picture = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{:.0f}" height="{:.0f}" viewBox="0 0 {} {}" )"
        R"(font-family="sans-serif"><title>{}</title><defs>{}</defs><rect width="100%" height="100%" fill="#fff"/>)"
        R"({}{}<text x="{}" y="{}" text-anchor="middle" font-size="{}" fill="#222">{}</text></svg>)",
        zoom * width, zoom * height, path_number(width), path_number(height), svg_text(position.title()),
        board.shapes(), board.draw(position, marked_cells, margin), board.draw_names(position, margin),
        path_number(width / 2), path_number(height - 0.6 * font_size), path_number(font_size), svg_text(state));

    // Many pictures may stand in one page, where styles and ids would be shared.
    const std::string shapes = fmt::format("{:x}-", std::hash<std::string>()(board.shapes()) & 0xffffffffU);
    const std::string own_id = R"(<g id=")" + shapes;
    const std::string own_link = R"(<use href="#)" + shapes;
    return replaced(
        picture,
        {{R"(<g id=")", own_id}, {R"(<use href="#)", own_link}, {R"(<path class="last")", R"(<path fill="#ffe45c")"}});
}

}  // namespace taikai

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include <taikai/draw/geometry.hpp>
#include <taikai/html/html_look.hpp>

namespace taikai {
namespace {

double short_length(double length) { return std::round(1000 * length) / 1000; }

nlohmann::json colour_for_page(const ThemedColour& colour) {
    return {{"light", fmt::format("#{:06x}", colour.light)}, {"dark", fmt::format("#{:06x}", colour.dark)}};
}

// Black or white, whichever can be read on it.
ThemedColour ink_on(const ThemedColour& colour) {
    const auto ink = [](std::uint32_t rgb) { return is_light(rgb) ? 0x14171cU : 0xffffffU; };
    return {ink(colour.light), ink(colour.dark)};
}

nlohmann::json colours_for_page(const BoardLook& look) {
    nlohmann::json colours = {
        {"ground", colour_for_page(look.ground)},       {"ground-ink", colour_for_page(ink_on(look.ground))},
        {"grid", colour_for_page(look.grid)},           {"grid-ink", colour_for_page(ink_on(look.grid))},
        {"last-cell", colour_for_page(look.last_cell)}, {"legal", colour_for_page(look.legal_move)}};
    for (std::size_t side = 0; side < look.sides.size(); ++side) {
        colours[fmt::format("piece-{}", side)] = colour_for_page(look.sides[side].colour);
        colours[fmt::format("piece-ink-{}", side)] = colour_for_page(ink_on(look.sides[side].colour));
        colours[fmt::format("last-dot-{}", side)] = colour_for_page(look.sides[side].last_move);
    }
    return colours;
}

nlohmann::json piece_for_page(const PieceKind& piece, BoardLayout layout) {
    constexpr std::array shapes{"disc", "ring", "cross", "king", "tile", "label", "seeds"};
    const bool needs_label = piece.shape == PieceShape::label && piece.label.empty();
    const bool has_ink = piece.label_colour.light != 0 || piece.label_colour.dark != 0;
    return {{"side", piece.side},
            {"name", piece.name},
            {"label", needs_label ? std::string(1, piece.letter) : piece.label},
            {"ink", has_ink ? colour_for_page(piece.label_colour) : nlohmann::json()},
            {"upside_down", is_upside_down(piece)},
            {"shape", shapes.at(static_cast<std::size_t>(piece.shape))},
            {"outline", piece_outline(layout, piece.shape, piece.side)},
            {"emblem", piece.shape == PieceShape::king && piece.label.empty() ? crown_outline : ""}};
}

nlohmann::json icon_for_page(const BoardLook& board, int side) {
    const SideLook& look = board.sides.at(static_cast<std::size_t>(side));
    const bool has_outline = look.shape != PieceShape::label && look.shape != PieceShape::seeds;
    PieceKind piece{.side = side, .shape = has_outline ? look.shape : PieceShape::disc};
    // Both sides' tiles may have one colour.
    if (std::ranges::count(board.pieces, PieceShape::tile, &PieceKind::shape) > 0) piece.shape = PieceShape::tile;
    nlohmann::json icon = piece_for_page(piece, BoardLayout::squares);
    icon["outlined"] = look.outlined;
    return icon;
}

nlohmann::json layers_for_page(const std::vector<BoardGeometry::Layer>& layers) {
    nlohmann::json list = nlohmann::json::array();
    for (const auto& [kind, path] : layers) list.push_back({{"kind", kind}, {"path", path}});
    return list;
}

// Most cells share one outline, which is written once.
void add_cells(nlohmann::json& look, const BoardGeometry& geometry, const GameDescription& game) {
    std::vector<std::string> outlines;
    for (int number = 0; const BoardGeometry::Cell& cell : geometry.cells) {
        const auto index = std::ranges::find(outlines, cell.outline) - outlines.begin();
        if (index == std::ssize(outlines)) outlines.push_back(cell.outline);
        look["cells"].push_back({{"name", game.cell_name(number++)},
                                 {"x", short_length(cell.x)},
                                 {"y", short_length(cell.y)},
                                 {"size", short_length(cell.size)},
                                 {"outline", index},
                                 {"tinted", cell.is_tinted}});
    }
    look["outlines"] = outlines;
}

void add_names(nlohmann::json& look, const BoardGeometry& geometry) {
    look["coordinates"] = nlohmann::json::array();
    for (const auto& [text, x, y, right, down] : geometry.coordinates)
        look["coordinates"].push_back(
            {{"text", text}, {"x", short_length(x)}, {"y", short_length(y)}, {"right", right}, {"down", down}});
    look["captions"] = nlohmann::json::array();
    for (const auto& [cell, x, y, room] : geometry.captions)
        look["captions"].push_back(
            {{"cell", cell}, {"x", short_length(x)}, {"y", short_length(y)}, {"room", short_length(room)}});
}

}  // namespace

nlohmann::json look_for_page(const Position& game) {
    constexpr std::array layouts{"squares", "lines", "holes", "checkered", "intersections", "hexagons", "places"};
    const GameDescription& description = game.description();
    const BoardLook& declared = description.look;
    const BoardGeometry geometry = board_geometry(game);
    const auto [left, top, right, bottom] = geometry.bounds;
    nlohmann::json look = {{"layout", layouts.at(static_cast<std::size_t>(declared.layout))},
                           {"colours", colours_for_page(declared)},
                           {"bounds",
                            {{"x", short_length(left)},
                             {"y", short_length(top)},
                             {"width", short_length(right - left)},
                             {"height", short_length(bottom - top)}}},
                           {"below", layers_for_page(geometry.below)},
                           {"above", layers_for_page(geometry.above)}};
    add_cells(look, geometry, description);
    add_names(look, geometry);
    for (int piece = 0; piece < description.piece_kinds(); ++piece)
        look["pieces"][std::string(1, description.letter(piece))] =
            piece_for_page(description.piece(piece), declared.layout);
    look["icons"] = nlohmann::json::array({icon_for_page(declared, 0), icon_for_page(declared, 1)});
    return look;
}

}  // namespace taikai

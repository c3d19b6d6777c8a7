// The Generic Game Format of the GGS server.
#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/input/ggf.hpp>
#include <taikai/input/text_file.hpp>

#include "game_formats.hpp"
#include "properties.hpp"

namespace taikai {
namespace {

// As in 8, s8r20 (two games at once, from a random board) or 8a (the fewer discs win).
void check_ggf_type(const Position& game, const Property& type) {
    const std::size_t first = type.value.find_first_of("0123456789");
    if (first == std::string_view::npos) return;
    const std::size_t end = std::min(type.value.find_first_not_of("0123456789", first), type.value.size());
    require_size(game, type.value.substr(first, end - first), type.offset);
    if (type.value.find('a') != std::string_view::npos)
        throw NotationError("this is the variant in which the fewer discs win", type.offset);
}

Line ggf_line(const Position& game, std::span<const Property> properties, std::size_t offset) {
    const Property* name = find_property(properties, "GM");
    if (name != nullptr) require_game(game, game_titled(name->value), name->value, name->offset);
    if (const auto objection = objection_of(Standard::ggf, game)) throw NotationError(*objection, offset);
    if (const Property* type = find_property(properties, "TY")) check_ggf_type(game, *type);

    Line line(game);
    if (const Property* board = find_property(properties, "BO"))
        line = Line(at_offset(board->offset, [&] { return parse_typed_board(game, board->value); }));
    for (const auto& [property, value, at] : properties)
        if (property == "B" || property == "W")
            play_written_move(line, trimmed(value.substr(0, value.find('/'))), at, property == "B" ? 0 : 1);
    return line;
}

}  // namespace

// SGF numbers its games, and GGF names them.
bool is_ggf(std::string_view head) {
    const std::string_view tree = first_game_tree(head).substr(0, 2000);
    const std::size_t name = tree.find("GM[");
    if (name == std::string_view::npos) return tree.find("BO[") != std::string_view::npos;
    return name + 3 < tree.size() && std::isalpha(static_cast<unsigned char>(tree[name + 3])) != 0;
}

void read_ggf(std::string_view text, const Position& game, const OnGame& on_game) {
    read_properties(text, offset_of_head(text), false, [&](std::span<const Property> properties, std::size_t offset) {
        on_game({.line = ggf_line(game, properties, offset)}, offset);
    });
}

std::string ggf_start(const Position& start) {
    const int width = start.description().width;
    const auto sign = [](int side) { return side == nobody ? '-' : side == 0 ? '*' : 'O'; };
    std::string cells;
    for (int cell = 0; cell < start.cells(); ++cell) cells += sign(start.owner(cell));
    return fmt::format("TY[{0}]BO[{0} {1} {2}]", width, cells, sign(start.side()));
}

std::string ggf_move(const Position& position, Move move) {
    return move == position.rules().pass ? "PA" : capitalised(position.move_text(move));
}

}  // namespace taikai

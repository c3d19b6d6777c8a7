#include <algorithm>
#include <cmath>
#include <span>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/rules/declaration.hpp>

namespace taikai {
namespace {

void expect(bool condition, const std::string& otherwise) {
    if (!condition) throw std::runtime_error(otherwise);
}

int in_range(std::string_view field, std::int64_t value, std::int64_t least, std::int64_t most) {
    expect(value >= least && value <= most,
           fmt::format("its `{}` is {}, and must be from {} to {}", field, static_cast<int>(value), least, most));
    return static_cast<int>(value);
}

std::string shown_text(std::string_view field, const char* text, std::size_t most_bytes = 60) {
    const std::string own = text == nullptr ? "" : text;
    expect(own.size() <= most_bytes && printable(own) == own,
           fmt::format("its `{}` must be printable UTF-8 of at most {} bytes", field, most_bytes));
    return own;
}

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

void read_colour(const taikai_colour& given, ThemedColour& colour) {
    constexpr std::uint32_t white = 0xffffff;
    expect(given.light <= white && given.dark <= white, "a colour must be written 0xRRGGBB");
    if (given.light != 0 || given.dark != 0) colour = {given.light, given.dark};
}

PieceShape read_shape(std::uint32_t shape) {
    return static_cast<PieceShape>(in_range("shape", shape, 0, TAIKAI_SHAPE_SEEDS));
}

void read_side(const taikai_side_look& given, SideLook& side) {
    if (given.name == nullptr) return;
    if (given.name[0] != '\0') side.name = shown_text("name of a side", given.name);
    side.shape = read_shape(given.shape);
    side.outlined = given.outlined != 0;
    read_colour(given.colour, side.colour);
    read_colour(given.last_move, side.last_move);
}

std::vector<PieceKind> read_pieces(const taikai_look& look) {
    constexpr std::size_t longest_label = 8;
    in_range("number of pieces", look.piece_count, 0, look.pieces != nullptr ? TAIKAI_MAX_PIECES : 0);
    std::vector<PieceKind> pieces;
    for (const taikai_piece& piece : std::span(look.pieces, look.piece_count)) {
        expect(is_letter(piece.letter), fmt::format("piece {} needs a letter from a to z or A to Z", pieces.size()));
        const auto twin = std::ranges::find(pieces, piece.letter, &PieceKind::letter);
        expect(twin == pieces.end(), fmt::format("pieces {} and {} both have the letter '{}'", twin - pieces.begin(),
                                                 pieces.size(), piece.letter));
        pieces.push_back({.letter = piece.letter,
                          .side = in_range("side of a piece", piece.side, nobody, 1),
                          .shape = read_shape(piece.shape),
                          .name = shown_text("name of a piece", piece.name),
                          .label = shown_text("label of a piece", piece.label, longest_label)});
        read_colour(piece.label_colour, pieces.back().label_colour);
    }
    return pieces;
}

std::vector<BoardPlace> read_places(const taikai_look& look) {
    constexpr double farthest = 2 * TAIKAI_MAX_BOARD_SIDE;
    in_range("number of places", look.place_count, 0, look.places != nullptr ? TAIKAI_MAX_PLACES : 0);
    std::vector<BoardPlace> places;
    for (const taikai_place& place : std::span(look.places, look.place_count)) {
        const bool is_near = std::abs(place.x) <= farthest && std::abs(place.y) <= farthest;
        const bool has_size = place.width > 0 && place.height > 0 && place.width + place.height <= farthest;
        expect(is_near && has_size,
               fmt::format("place {} needs a width, a height, and a centre near the board", places.size()));
        places.push_back({shown_text("name of a place", place.name), in_range("side of a place", place.side, nobody, 1),
                          place.x, place.y, place.width, place.height});
    }
    return places;
}

void read_look(const taikai_look* given, GameDescription& game) {
    expect(given != nullptr && given->size >= sizeof(taikai_look), "it needs a `look`, with its `size` set");
    BoardLook& look = game.look;
    game.width = in_range("width", given->width, 1, TAIKAI_MAX_BOARD_SIDE);
    game.height = in_range("height", given->height, 1, TAIKAI_MAX_BOARD_SIDE);
    look.layout = static_cast<BoardLayout>(in_range("layout", given->layout, 0, TAIKAI_LAYOUT_PLACES));
    look.coloured_edges = given->coloured_edges != 0;
    read_colour(given->ground, look.ground);
    read_colour(given->grid, look.grid);
    read_colour(given->last_cell, look.last_cell);
    read_colour(given->legal_move, look.legal_move);
    read_side(given->sides[0], look.sides[0]);
    read_side(given->sides[1], look.sides[1]);
    look.pieces = read_pieces(*given);
    look.places = read_places(*given);
    expect(game.cells() > 0, "its layout has no grid, so it needs places");
    if (given->cell_names == nullptr) return;
    for (const char* name : std::span(given->cell_names, static_cast<std::size_t>(game.grid_cells())))
        look.cell_names.push_back(shown_text("name of a cell", name));
}

void check_functions(const taikai_game_rules& rules) {
    expect(rules.start != nullptr, "it has no `start` position");
    expect(rules.status != nullptr && rules.moves != nullptr && rules.play != nullptr && rules.cell != nullptr,
           "it needs the functions status, moves, play and cell");
    expect(rules.move_target != TAIKAI_MOVES_ARE_CODES || rules.move_text != nullptr,
           "its moves are neither cells nor columns, so it needs move_text()");
    expect(rules.symmetries <= 1 || (rules.transform != nullptr && rules.transform_move != nullptr),
           "it has symmetries, so it needs to transform a position and a move");
}

}  // namespace

GameDescription read_declaration(const taikai_game_rules& rules) {
    constexpr int most_repetitions = 9;
    constexpr int most_symmetries = 16;
    const auto has_flag = [&](std::uint32_t flag) { return (rules.flags & flag) != 0; };
    GameDescription game{
        .move_target = static_cast<MoveTarget>(in_range("move_target", rules.move_target, 0, TAIKAI_MOVES_ARE_CODES)),
        .max_moves = in_range("max_moves", rules.max_moves, 1, TAIKAI_MAX_MOVES),
        .max_plies = in_range("max_plies", rules.max_plies, 1, TAIKAI_MAX_GAME_PLIES),
        .alternates = has_flag(TAIKAI_GAME_ALTERNATES),
        .fills_cells = has_flag(TAIKAI_GAME_FILLS_CELLS),
        .pass = has_flag(TAIKAI_GAME_HAS_PASS) ? in_range("pass", rules.pass, 0, INT32_MAX) : no_move,
        .repetitions = rules.repetitions == 0 ? 0 : in_range("repetitions", rules.repetitions, 2, most_repetitions),
        .symmetries = std::max(in_range("symmetries", rules.symmetries, 0, most_symmetries), 1),
        .max_score = std::max(in_range("max_score", rules.max_score, 0, TAIKAI_MAX_SCORE), 1),
        .score_step = std::max(in_range("score_step", rules.score_step, 0, TAIKAI_MAX_SCORE), 1),
        .margin_name = shown_text("margin_name", rules.margin_name),
        .counted_pieces = shown_text("counted_pieces", rules.counted_pieces)};
    if (game.max_score > 1 && game.margin_name.empty()) game.margin_name = "final score";
    if (rules.marks != nullptr) game.marks = rules.marks;
    expect(game.marks.size() == 2 && std::ranges::all_of(game.marks, is_letter) && game.marks[0] != game.marks[1],
           "its `marks` must be two different letters");
    expect(rules.evaluation_step >= 0 && std::isfinite(rules.evaluation_step), "its `evaluation_step` is no size");
    in_range("position_size", rules.position_size, 1, TAIKAI_MAX_POSITION_SIZE);
    read_look(rules.look, game);
    check_functions(rules);
    if (game.fills_cells) {
        // Limits that follow from the board need not be stated.
        const int with_passes = game.pass == no_move ? 1 : 2;
        game.max_plies = std::min(game.max_plies, with_passes * game.grid_cells());
    }
    if (game.move_target == MoveTarget::cell) game.max_moves = std::min(game.max_moves, game.cells());
    if (game.move_target == MoveTarget::column) game.max_moves = std::min(game.max_moves, game.width);
    return game;
}

bool is_plain_position_text(std::string_view text) {
    const bool has_reserved = text.find_first_of(";\"\\#%") != text.npos || text.find("//") != text.npos;
    const auto is_plain_ascii = [](char c) { return c >= ' ' && c <= '~'; };
    return !text.empty() && !has_reserved && (std::ranges::all_of(text, is_plain_ascii) || printable(text) == text);
}

bool is_plain_name(std::string_view text) {
    return is_plain_position_text(text) && text.find_first_of(" ,") == text.npos;
}

}  // namespace taikai

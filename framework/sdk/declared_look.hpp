// Turns a game's description into the C interface's structs. Authors need only game.hpp.
#pragma once

#include <taikai/games/description.hpp>

namespace taikai::detail {

// Owns all that those structs point to.
class DeclaredLook {
public:
    explicit DeclaredLook(GameDescription description) : description_(std::move(description)) {
        BoardLook& look = description_.look;
        if (look.pieces.empty()) look.pieces = {description_.piece(0), description_.piece(1)};
        for (const PieceKind& piece : look.pieces) {
            pieces_.push_back({piece.letter, piece.side, static_cast<std::uint32_t>(piece.shape), piece.name.c_str(),
                               piece.label.c_str(), colour(piece.label_colour)});
        }
        for (const BoardPlace& place : look.places) {
            places_.push_back({place.name.c_str(), place.side, place.x, place.y, place.width, place.height});
        }
        if (!look.cell_names.empty() && std::ssize(look.cell_names) != description_.grid_cells())
            throw std::invalid_argument("its look needs one of `cell_names` for each cell of the grid");
        for (const std::string& name : look.cell_names) cell_names_.push_back(name.c_str());
        look_ = {.size = sizeof(taikai_look),
                 .layout = static_cast<std::uint32_t>(look.layout),
                 .width = static_cast<std::uint32_t>(description_.width),
                 .height = static_cast<std::uint32_t>(description_.height),
                 .coloured_edges = look.coloured_edges ? 1U : 0U,
                 .ground = colour(look.ground),
                 .grid = colour(look.grid),
                 .last_cell = colour(look.last_cell),
                 .legal_move = colour(look.legal_move),
                 .sides = {side(look.sides[0]), side(look.sides[1])},
                 .piece_count = static_cast<std::uint32_t>(pieces_.size()),
                 .pieces = pieces_.data(),
                 .place_count = static_cast<std::uint32_t>(places_.size()),
                 .places = places_.data(),
                 .cell_names = cell_names_.empty() ? nullptr : cell_names_.data()};
    }
    DeclaredLook(const DeclaredLook&) = delete;
    DeclaredLook& operator=(const DeclaredLook&) = delete;

    const GameDescription& description() const { return description_; }

    // Sets the look, and all else in the table that the description states.
    void write_to(taikai_game_rules& rules) const {
        const GameDescription& game = description_;
        if (game.alternates) rules.flags |= TAIKAI_GAME_ALTERNATES;
        if (game.fills_cells) rules.flags |= TAIKAI_GAME_FILLS_CELLS;
        if (game.pass != no_move) rules.flags |= TAIKAI_GAME_HAS_PASS;
        rules.look = &look_;
        rules.move_target = static_cast<std::uint32_t>(game.move_target);
        rules.max_moves = static_cast<std::uint32_t>(game.max_moves);
        rules.max_plies = static_cast<std::uint32_t>(game.max_plies);
        rules.max_score = game.max_score;
        rules.score_step = game.score_step;
        rules.pass = game.pass;
        rules.repetitions = static_cast<std::uint32_t>(game.repetitions);
        rules.symmetries = static_cast<std::uint32_t>(game.symmetries);
        rules.marks = game.marks.c_str();
        rules.margin_name = game.margin_name.c_str();
        rules.counted_pieces = game.counted_pieces.c_str();
    }

private:
    static taikai_colour colour(const ThemedColour& themed) { return {themed.light, themed.dark}; }
    static taikai_side_look side(const SideLook& look) {
        return {look.name.c_str(), static_cast<std::uint32_t>(look.shape), colour(look.colour), colour(look.last_move),
                look.outlined ? 1U : 0U};
    }

    GameDescription description_;
    std::vector<taikai_piece> pieces_;
    std::vector<taikai_place> places_;
    std::vector<const char*> cell_names_;
    taikai_look look_{};
};

}  // namespace taikai::detail

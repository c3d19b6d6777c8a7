#include <fmt/format.h>
#include <fmt/ranges.h>

#include <taikai/base/text.hpp>
#include <taikai/engine/gogui_rules.hpp>

namespace taikai {
namespace {

std::string gogui_game_id(const Position& position) { return std::string(position.title()); }

std::string gogui_board_size(const Position& position) { return std::to_string(position.rules().width); }

std::string gogui_side_to_move(const Position& position) { return position.side() == 0 ? "black" : "white"; }

// GoGui has row 1 at the bottom, and X for black whatever the game's own marks are.
std::string gogui_board(const Position& position) {
    const auto width = static_cast<int>(position.rules().width);
    std::vector<std::string> rows;
    for (int row = width - 1; row >= 0; --row) {
        std::string& marks = rows.emplace_back();
        for (int column = 0; column < width; ++column) {
            const int owner = position.owner(row * width + column);
            marks += owner == nobody ? '.' : "XO"[owner];
        }
    }
    return fmt::format("{}", fmt::join(rows, "\n"));
}

// GoGui looks for a cell's name in upper case, and takes an empty list for the end of the game.
std::string gogui_legal_moves(const Position& position) {
    if (position.must_pass()) return "pass";
    std::vector<std::string> names;
    for (const Move move : position.moves()) names.push_back(capitalised(position.move_text(move)));
    return fmt::format("{}", fmt::join(names, " "));
}

std::string gogui_final_result(const Position& position) {
    if (!position.is_over()) return "The game is not over.";
    if (position.outcome() == Outcome::draw) return "Draw.";
    const char* winner = position.outcome() == Outcome::first_wins ? "Black" : "White";
    const int lead = std::abs(position.final_score());
    return lead > 1 ? fmt::format("{} wins by {}.", winner, lead) : fmt::format("{} wins.", winner);
}

}  // namespace

std::map<std::string, GoguiAnswer> gogui_rules(const Position& game) {
    constexpr int columns_before_i = 8;  // GoGui skips that letter
    const GameDescription& board = game.description();
    const bool is_plain_grid = board.move_target == MoveTarget::cell && board.look.layout != BoardLayout::hexagons &&
                               board.cells() == board.grid_cells() && board.look.cell_names.empty();
    if (!is_plain_grid || board.width != board.height || board.width > columns_before_i) return {};
    return {{"gogui-rules_game_id", gogui_game_id},
            {"gogui-rules_board_size", gogui_board_size},
            {"gogui-rules_board", gogui_board},
            {"gogui-rules_side_to_move", gogui_side_to_move},
            {"gogui-rules_legal_moves", gogui_legal_moves},
            {"gogui-rules_final_result", gogui_final_result}};
}

}  // namespace taikai

#include <fmt/format.h>

#include <taikai/games/notation.hpp>
#include <taikai/html/html_games.hpp>

namespace taikai {
namespace {

nlohmann::json colour_for_page(const ThemedColour& colour) {
    return {{"light", fmt::format("#{:06x}", colour.light)}, {"dark", fmt::format("#{:06x}", colour.dark)}};
}

nlohmann::json look_for_page(const BoardLook& look) {
    constexpr std::array layouts{"squares", "lines", "holes", "checkered", "intersections", "hexagons", "places"};
    constexpr std::array shapes{"disc", "ring", "cross", "king", "tile", "label", "seeds"};
    nlohmann::json pieces;
    nlohmann::json colours = {{"ground", colour_for_page(look.ground)},
                              {"grid", colour_for_page(look.grid)},
                              {"last-cell", colour_for_page(look.last_cell)},
                              {"legal", colour_for_page(look.legal_move)}};
    for (std::size_t side = 0; side < look.sides.size(); ++side) {
        const SideLook& piece = look.sides[side];
        pieces.push_back({{"shape", shapes.at(static_cast<std::size_t>(piece.shape))}, {"outlined", piece.outlined}});
        colours[fmt::format("piece-{}", side)] = colour_for_page(piece.colour);
        colours[fmt::format("last-dot-{}", side)] = colour_for_page(piece.last_move);
    }
    return {{"layout", layouts.at(static_cast<std::size_t>(look.layout))}, {"pieces", pieces}, {"colours", colours}};
}

}  // namespace

nlohmann::json game_for_page(const Position& game) {
    const GameDescription& description = game.description();
    const BoardLook& look = description.look;
    return {{"name", game.game()},
            {"title", game.title()},
            {"width", game.rules().width},
            {"height", game.rules().height},
            {"marks", std::string{game.mark(0), game.mark(1)}},
            {"sides", std::array{look.sides[0].name, look.sides[1].name}},
            {"small", game.survey().is_small},
            {"by_column", description.move_target == MoveTarget::column},
            {"counts_pieces", description.counts_pieces()},
            {"look", look_for_page(look)}};
}

nlohmann::json result_for_page(Outcome outcome) {
    if (outcome == Outcome::ongoing) return nullptr;
    return outcome_name(outcome);
}

nlohmann::json line_for_page(const Line& line) {
    std::vector<std::string> moves;
    std::vector<std::vector<int>> changes;
    Position position = line.start;
    for (const Move move : line.moves) {
        moves.push_back(position.move_text(move));
        const Position before = std::exchange(position, position.after(move));
        std::vector<int>& cells = changes.emplace_back();
        for (int cell = 0; cell < position.cells(); ++cell)
            if (position.cell(cell) != before.cell(cell))
                cells.insert(before.cell(cell).piece == no_piece ? cells.begin() : cells.end(), cell);
    }
    return {{"board", board_text(line.start)},
            {"side", line.start.side()},
            {"from_board", line.starts_from_board()},
            {"moves", moves},
            {"changes", changes},
            {"result", result_for_page(line.position.outcome())}};
}

nlohmann::json record_for_page(const Pair& pair, const GameRecord& record) {
    nlohmann::json game = line_for_page(record.line);
    const auto [first, second] = pair.seats(record.index);
    game["first"] = first;
    game["second"] = second;
    game["index"] = record.index;
    game["opening_plies"] = record.opening_plies;
    game["result"] = result_for_page(record.outcome);
    game["fault"] = nullptr;
    if (const auto& fault = record.fault) {
        constexpr std::size_t longest_message = 600;
        game["fault"] = {{"kind", record.reason()},
                         {"seat", fault->seat},
                         {"seed", fault->seed},
                         {"message", fault->message.substr(0, longest_message)}};
    }
    return game;
}

}  // namespace taikai

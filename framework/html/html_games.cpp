#include <taikai/base/json.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/html/html_games.hpp>
#include <taikai/html/html_look.hpp>
#include <taikai/rules/loaded_game.hpp>

namespace taikai {
namespace {

// The cells that were empty come first.
std::vector<int> changed_cells(const Position& before, const Position& after) {
    std::vector<int> cells;
    for (int cell = 0; cell < after.cells(); ++cell)
        if (after.cell(cell) != before.cell(cell))
            cells.insert(before.cell(cell).piece == no_piece ? cells.begin() : cells.end(), cell);
    return cells;
}

// As in a board's text.
std::string contents_text(const Position& position, const std::vector<int>& cells) {
    std::string text;
    for (const int cell : cells) {
        const auto [piece, count] = position.cell(cell);
        text += piece == no_piece ? '-' : position.description().letter(piece);
        if (count > 1) text += std::to_string(count);
    }
    return text;
}

// Without the scores, which the page does not draw.
nlohmann::json records_for_page(const GameRecord& game) {
    nlohmann::json records = nlohmann::json::array();
    for (const MoveRecord& each : game.records)
        records.push_back({each.ply, each.value, each.depth, each.nodes, each.seconds});
    return records;
}

}  // namespace

nlohmann::json game_for_page(const Position& game) {
    constexpr std::array targets{"cells", "columns", "codes"};
    const GameDescription& description = game.description();
    const BoardLook& look = description.look;
    return {{"name", game.game()},
            {"title", game.title()},
            {"absent", is_absent(game)},
            {"width", description.width},
            {"height", description.height},
            {"marks", std::string{game.mark(0), game.mark(1)}},
            {"sides", std::array{look.sides[0].name, look.sides[1].name}},
            {"small", game.survey().is_small},
            {"moves_are", targets.at(static_cast<std::size_t>(description.move_target))},
            {"by_column", description.move_target == MoveTarget::column},
            {"counts_pieces", description.counts_pieces()},
            {"look", look_for_page(game)}};
}

nlohmann::json result_for_page(Outcome outcome) {
    if (outcome == Outcome::ongoing) return nullptr;
    return outcome_name(outcome);
}

nlohmann::json line_for_page(const Line& line) {
    nlohmann::json moves = nlohmann::json::array();
    nlohmann::json paths = moves;
    nlohmann::json changes = moves;
    nlohmann::json contents = moves;
    nlohmann::json passes = moves;
    Position position = line.start;
    std::string sides = std::to_string(position.side());
    for (const Move move : line.moves) {
        if (move == position.rules().pass) passes.push_back(moves.size());
        moves.push_back(position.move_text(move));
        paths.push_back(position.move_path(move));
        const Position before = std::exchange(position, position.after(move));
        const std::vector<int> cells = changed_cells(before, position);
        changes.push_back(cells);
        contents.push_back(contents_text(position, cells));
        sides += std::to_string(position.side());
    }
    return {{"board", board_text(line.start)},
            {"side", line.start.side()},
            {"from_board", line.starts_from_board()},
            {"start", line.starts_from_board() ? position_text(line.start) : ""},
            {"sides", sides},
            {"moves", moves},
            {"paths", paths},
            {"changes", changes},
            {"contents", contents},
            {"passes", passes},
            {"repeats", line.position.is_over() && !position.is_over()},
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
    if (!record.records.empty()) game["records"] = records_for_page(record);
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

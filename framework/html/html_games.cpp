#include <nlohmann/json.hpp>

#include <taikai/games/notation.hpp>
#include <taikai/html/html_games.hpp>

namespace taikai {

nlohmann::json game_for_page(const Position& game) {
    return {{"name", game.game()},
            {"title", game.title()},
            {"width", game.rules().width},
            {"height", game.rules().height},
            {"marks", std::string{game.mark(0), game.mark(1)}}};
}

int cell_of_move(const Position& before, Move move) {
    const Position next = before.after(move);
    for (int cell = 0; cell < before.cells(); ++cell)
        if (before.owner(cell) == nobody && next.owner(cell) != nobody) return cell;
    return -1;
}

nlohmann::json result_for_page(Outcome outcome) {
    if (outcome == Outcome::ongoing) return nullptr;
    if (outcome == Outcome::draw) return "draw";
    return outcome == Outcome::first_wins ? "first" : "second";
}

nlohmann::json line_for_page(const Line& line) {
    std::vector<std::string> moves;
    std::vector<std::vector<int>> changes;
    Position position = line.start;
    std::string board = board_text(position);
    for (const Move move : line.moves) {
        position.play(move);
        const std::string before = std::exchange(board, board_text(position));
        moves.push_back(position.move_text(move));
        std::vector<int>& cells = changes.emplace_back();
        for (std::size_t cell = 0; cell < board.size(); ++cell)
            if (board[cell] != before[cell])
                cells.insert(before[cell] == '-' ? cells.begin() : cells.end(), static_cast<int>(cell));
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
    const bool a_first = record.index % 2 == 0;
    game["first"] = a_first ? pair.a : pair.b;
    game["second"] = a_first ? pair.b : pair.a;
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

std::string page_json_text(const nlohmann::json& value) {
    return value.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace taikai

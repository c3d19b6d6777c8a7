#include <nlohmann/json.hpp>

#include <taikai/analysis/game_graph.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/html/html_games.hpp>
#include <taikai/lab/routes.hpp>

namespace taikai::lab {
namespace {

// The result of perfect play, where it is known without a search.
Outcome true_outcome(const Position& position) {
    if (position.is_over() || !position.survey().is_small) return position.outcome();
    const int value = perfect_value(position);
    if (value == 0) return Outcome::draw;
    return (value > 0) == (position.side() == 0) ? Outcome::first_wins : Outcome::second_wins;
}

nlohmann::json describe_move(const Position& position, Move move) {
    return {{"move", position.move_text(move)},
            {"cell", position.cell_to_fill(move)},
            {"truth", result_for_page(true_outcome(position.after(move)))}};
}

nlohmann::json describe_moves(const Position& position) {
    nlohmann::json moves = nlohmann::json::array();
    for (const Move move : position.moves()) moves.push_back(describe_move(position, move));
    return moves;
}

nlohmann::json describe_position(const Position& position) {
    return {{"board", board_text(position)},
            {"side", position.side()},
            {"result", result_for_page(position.outcome())},
            {"truth", result_for_page(true_outcome(position))}};
}

}  // namespace

nlohmann::json describe_line(const Request& request) {
    Line line = request.line();
    line.play_forced_pass();
    nlohmann::json reply = line_for_page(line);
    Position position = line.start;
    reply["legal"].push_back(describe_moves(position));
    for (const Move move : line.moves) {
        position.play(move);
        reply["legal"].push_back(describe_moves(position));
    }
    return reply;
}

nlohmann::json describe_node(const Request& request) {
    const Position position = request.line().position;
    nlohmann::json reply = describe_position(position);
    reply["children"] = nlohmann::json::array();
    for (const Move move : position.moves()) {
        nlohmann::json child = describe_position(position.after(move));
        child.update(describe_move(position, move));
        reply["children"].push_back(std::move(child));
    }
    return reply;
}

}  // namespace taikai::lab

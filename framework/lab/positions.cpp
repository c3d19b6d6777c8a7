#include <nlohmann/json.hpp>

#include <taikai/analysis/game_graph.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/html/html_games.hpp>
#include <taikai/lab/routes.hpp>
#include <taikai/lab/winning_lines.hpp>

namespace taikai::lab {
namespace {

// The result of perfect play, where it is known without a search.
Outcome true_outcome(const Position& position) {
    if (position.is_over() || !has_perfect_values(position)) return position.outcome();
    const int value = perfect_value(position);
    if (value == 0) return Outcome::draw;
    return (value > 0) == (position.side() == 0) ? Outcome::first_wins : Outcome::second_wins;
}

// Only a line sees a repetition.
Position position_after(Line line, Move move) {
    line.play(move);
    return line.position;
}

nlohmann::json describe_move(const Position& position, Move move, const Position& after) {
    return {{"move", position.move_text(move)},
            {"cell", position.cell_to_fill(move)},
            {"path", position.move_path(move)},
            {"truth", result_for_page(true_outcome(after))}};
}

nlohmann::json describe_moves(const Position& position) {
    nlohmann::json moves = nlohmann::json::array();
    for (const Move move : position.moves()) moves.push_back(describe_move(position, move, position.after(move)));
    return moves;
}

nlohmann::json describe_position(const Position& position) {
    return {{"board", board_text(position)},
            {"side", position.side()},
            {"must_pass", position.must_pass()},
            {"result", result_for_page(position.outcome())},
            {"truth", result_for_page(true_outcome(position))}};
}

}  // namespace

nlohmann::json describe_line(Line line, std::uint64_t legal_from) {
    while (line.play_forced_pass()) continue;
    nlohmann::json reply = line_for_page(line);
    reply["winning"] = winning_lines(line);
    reply["legal"] = nlohmann::json::array();
    Position position = line.start;
    for (std::size_t ply = 0; ply < line.moves.size(); ++ply) {
        if (ply >= legal_from) reply["legal"].push_back(describe_moves(position));
        position.play(line.moves[ply]);
    }
    reply["legal"].push_back(describe_moves(line.position));
    return reply;
}

nlohmann::json describe_node(const Line& line) {
    const Position& position = line.position;
    nlohmann::json reply = describe_position(position);
    reply["children"] = nlohmann::json::array();
    for (const Move move : position.moves()) {
        const Position after = position_after(line, move);
        nlohmann::json child = describe_position(after);
        child.update(describe_move(position, move, after));
        reply["children"].push_back(std::move(child));
    }
    return reply;
}

}  // namespace taikai::lab

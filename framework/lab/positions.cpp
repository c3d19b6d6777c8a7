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

// Only a line sees a repetition.
Position position_after(Line line, Move move) {
    line.play(move);
    return line.position;
}

nlohmann::json describe_move(const Position& position, Move move, const Position& after) {
    return {{"move", position.move_text(move)},
            {"path", position.move_path(move)},
            {"truth", result_for_page(true_outcome(after))}};
}

nlohmann::json describe_position(const Position& position) {
    return {{"board", board_text(position)},
            {"side", position.side()},
            {"must_pass", position.must_pass()},
            {"result", result_for_page(position.outcome())},
            {"truth", result_for_page(true_outcome(position))}};
}

}  // namespace

nlohmann::json describe_line(Line line) {
    while (line.play_forced_pass()) continue;
    nlohmann::json reply = line_for_page(line);
    reply["legal"] = nlohmann::json::array();
    for (const Move move : line.position.moves())
        reply["legal"].push_back(describe_move(line.position, move, line.position.after(move)));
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

#include "jsonl_position.hpp"

#include <taikai/base/json.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/players/jsonl.hpp>
#include <taikai/rules/game_source_json.hpp>

#include "engine_talk.hpp"

namespace taikai {
namespace {

using nlohmann::ordered_json;

constexpr std::size_t most_moves_ahead = 1000;

std::string mark_text(const Position& game, int side) { return {game.mark(side)}; }

ordered_json legal_names(const Position& position) {
    ordered_json names = ordered_json::array();
    for (const Move move : position.moves()) names.push_back(position.legal_move_text(move));
    return names;
}

ordered_json piece_kinds(const Position& game) {
    const GameDescription& description = game.description();
    ordered_json pieces = ordered_json::array();
    for (int number = 0; number < description.piece_kinds(); ++number) {
        const PieceKind piece = description.piece(number);
        pieces.push_back({{"letter", std::string{piece.letter}},
                          {"side", piece.side == nobody ? ordered_json() : ordered_json(mark_text(game, piece.side))},
                          {"name", piece.name}});
    }
    return pieces;
}

ordered_json cell_contents(const Position& position) {
    ordered_json cells = ordered_json::array();
    for (int cell = 0; cell < position.cells(); ++cell) {
        const auto [piece, count] = position.cell(cell);
        if (piece == no_piece) cells.push_back(nullptr);
        else cells.push_back(ordered_json::array({std::string{position.description().letter(piece)}, count}));
    }
    return cells;
}

ordered_json evaluation_or_null(const Position& position) {
    const PluginGame* game = position.plugin_game();
    if (game == nullptr || position.is_over()) return nullptr;
    return game->table->evaluate(game->table, position.data());
}

[[noreturn]] void refuse_question(const std::string& cause) {
    throw PlayerFault(FaultKind::error, "its question 'after' " + cause);
}

Move asked_move(const Position& position, const nlohmann::json& name) {
    if (!name.is_string() && !name.is_number_integer()) refuse_question("must list moves as text");
    const std::string text = name.is_string() ? name.get<std::string>() : name.dump();
    if (position.is_over()) refuse_question("goes on with " + quoted_output(text) + " when the game is over");
    const GameMoves legal = position.moves();
    const Move move = move_called(position, text);
    if (!legal.contains(move))
        refuse_question(
            fmt::format("has {} where the legal moves are {}", quoted_output(text), moves_text(position, legal)));
    return move;
}

}  // namespace

void describe_game(ordered_json& hello, const Position& game, const std::filesystem::path& copy) {
    if (game.plugin_game() == nullptr) return;  // a built-in game's messages stay as they were released
    const GameDescription& description = game.description();
    const bool has_grid = description.grid_cells() > 0;
    hello["width"] = has_grid ? description.width : 0;
    hello["height"] = has_grid ? description.height : 0;
    ordered_json& names = hello["cells"] = ordered_json::array();
    for (int cell = 0; cell < description.cells(); ++cell) names.push_back(description.cell_name(cell));
    hello["marks"] = ordered_json::array({mark_text(game, 0), mark_text(game, 1)});
    hello["pieces"] = piece_kinds(game);
    hello["max_score"] = description.max_score;
    hello["alternates"] = description.alternates;
    hello["plugin"] = game_source_json(loaded_game(game)->source);
    if (!copy.empty()) hello["plugin"]["copy"] = copy.string();
}

void describe_turn(ordered_json& turn, const Line& line) {
    const Position& position = line.position;
    turn["board"] = board_text(position);
    turn["side"] = mark_text(position, position.side());
    turn["moves"] = played_names(line.start, line.moves);
    turn["legal"] = legal_names(position);
    if (position.plugin_game() == nullptr) return;
    turn["position"] = position_text(position);
    turn["cells"] = cell_contents(position);
    turn["evaluation"] = evaluation_or_null(position);
    if (line.starts_from_board()) turn["start"] = position_text(line.start);
}

// By hand, since a quick player's move takes less time than building JSON does. Names need no escaping.
std::string brief_turn_fields(const Line& line, const Line* last) {
    const bool goes_on = last != nullptr && last->start == line.start && last->moves.size() <= line.moves.size() &&
                         std::equal(last->moves.begin(), last->moves.end(), line.moves.begin());
    std::string text;
    if (!goes_on && line.starts_from_board())
        text = fmt::format(R"("start":{},)", json_text(ordered_json(position_text(line.start))));
    text += goes_on ? R"("new_moves":[)" : R"("moves":[)";
    const std::span<const Move> moves = std::span(line.moves).subspan(goes_on ? last->moves.size() : 0);
    for (const std::string& name : played_names(goes_on ? last->position : line.start, moves))
        text.append(text.back() == '[' ? "\"" : ",\"").append(name).append("\"");
    return text + "]";
}

std::optional<nlohmann::json> interim_field(std::string_view line, const std::string& name) {
    if (line.find(name) == std::string_view::npos) return std::nullopt;
    nlohmann::json message = nlohmann::json::parse(line, nullptr, false);
    if (!message.is_object() || find_field(message, name) == nullptr) return std::nullopt;
    if (find_field(message, "move") != nullptr || find_field(message, "error") != nullptr) return std::nullopt;
    return std::move(message[name]);
}

ordered_json describe_position_after(Line line, const nlohmann::json& moves) {
    if (!moves.is_array() || moves.size() > most_moves_ahead)
        refuse_question(fmt::format("must be a list of up to {} moves", most_moves_ahead));
    for (const nlohmann::json& name : moves) line.play(asked_move(line.position, name));
    const Position& position = line.position;
    return {{"type", "position"},
            {"board", board_text(position)},
            {"side", mark_text(position, position.side())},
            {"position", position_text(position)},
            {"legal", legal_names(position)},
            {"score", position.is_over() ? ordered_json(position.final_score()) : ordered_json()},
            {"evaluation", evaluation_or_null(position)}};
}

}  // namespace taikai

// Taikai's own JSON: the lines of `export`, a game that the lab saved, or that of `replay`.
#include <taikai/base/json.hpp>
#include <taikai/base/text.hpp>
#include <taikai/input/text_file.hpp>

#include "game_formats.hpp"

namespace taikai {
namespace {

constexpr std::size_t longest_json_game = std::size_t{16} << 20;

// A list of moves, or a text.
std::string joined_field(const nlohmann::json& record, const char* name) {
    const nlohmann::json* field = find_field(record, name);
    if (field == nullptr) return "";
    if (field->is_string()) return *field;
    std::string text;
    for (const nlohmann::json& item : *field) {
        if (!field->is_array() || !(item.is_string() || item.is_number_integer()))
            throw NotationError(std::string("'") + name + "' must be text or a list of moves");
        text += (item.is_string() ? item.get<std::string>() : item.dump()) + ' ';
    }
    return text;
}

Line json_line(const Position& game, const nlohmann::json& record) {
    if (!record.is_object()) throw NotationError("this line is not one JSON object");
    if (const std::string named = joined_field(record, "game"); !named.empty() && named != game.game())
        throw NotationError("this is a game of " + in_quotes(named) + ", not of " + std::string(game.game()));
    std::string board = joined_field(record, record.contains("position") ? "position" : "start");
    if (board.empty()) board = trimmed(joined_field(record, "board") + ' ' + joined_field(record, "side"));
    if (board.empty() && !record.contains("moves")) throw NotationError("this object has neither 'moves' nor 'board'");
    const bool is_usual_start = board.empty() || board == position_text(game);
    return parse_typed_moves(is_usual_start ? game : parse_typed_board(game, board), joined_field(record, "moves"));
}

void read_json_game(std::string_view part, std::size_t offset, const Position& game, const OnGame& on_game) {
    FilePosition found;
    try {
        if (part.size() > longest_json_game) throw NotationError("this game is larger than the limit of 16 MiB");
        found.line = json_line(game, nlohmann::json::parse(part, nullptr, false));
    } catch (const NotationError& error) {
        throw NotationError(error.what(), offset);
    }
    on_game(std::move(found), offset);
}

}  // namespace

bool is_json(std::string_view head) { return head.starts_with('{'); }

void read_json_games(std::string_view text, const Position& game, const OnGame& on_game) {
    const std::size_t head = offset_of_head(text);
    if (text.size() <= longest_json_game && nlohmann::json::accept(text.substr(head)))
        return read_json_game(text.substr(head), head, game, on_game);
    for (std::size_t at = head; at < text.size();) {
        const std::string_view line = text.substr(at, text.find('\n', at) - at);
        if (!trimmed(line).empty() && !trimmed(line).starts_with('#')) read_json_game(line, at, game, on_game);
        at += line.size() + 1;
    }
}

}  // namespace taikai

// How the jsonl protocol tells of games and positions, and an engine's question about a position ahead.
#pragma once

#include <nlohmann/json.hpp>

#include <taikai/games/position.hpp>

namespace taikai {

// These add their fields.
void describe_game(nlohmann::ordered_json& hello, const Position& game);
void describe_turn(nlohmann::ordered_json& turn, const Line& line);

// The list of moves in a line that asks {"after": [...]}. Nothing for any other line.
std::optional<nlohmann::json> asked_moves(std::string_view line);
// The position after them. Throws PlayerFault unless they are legal.
nlohmann::ordered_json describe_position_after(Line line, const nlohmann::json& moves);

}  // namespace taikai

// How the jsonl protocol tells of games and positions, and an engine's question about a position ahead.
#pragma once

#include <filesystem>

#include <nlohmann/json.hpp>

#include <taikai/games/position.hpp>

namespace taikai {

// These add their fields. `copy` is that of the game's library, or empty.
void describe_game(nlohmann::ordered_json& hello, const Position& game, const std::filesystem::path& copy);
void describe_turn(nlohmann::ordered_json& turn, const Line& line);
// In their place for an engine that knows the rules, as JSON without braces. `last` is its last turn's line, or null.
std::string brief_turn_fields(const Line& line, const Line* last);

// The field of a line that comes before the answer, such as {"after": [...]}. Nothing for any other line.
std::optional<nlohmann::json> interim_field(std::string_view line, const std::string& name);
// The position after the moves of such a question. Throws PlayerFault unless they are legal.
nlohmann::ordered_json describe_position_after(Line line, const nlohmann::json& moves);

}  // namespace taikai

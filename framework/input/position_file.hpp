// Files of positions and of games. What a file holds says which format it is; docs/files.md lists them.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include <taikai/games/position.hpp>

namespace taikai {

struct FilePosition {
    Line line;
    std::size_t line_number = 0;                    // from 1; in a binary file, the game's number
    std::optional<int> score;                       // the stated exact score for the side to move
    std::vector<std::pair<Move, int>> move_scores;  // the stated exact score of each move (OBF)
};

struct PositionFile {
    std::filesystem::path path;
    std::optional<int> plies{};  // longer games are cut after so many
};

using OnPosition = std::function<void(const FilePosition&)>;

// Calls `action` for each position, finished games included. Throws InputError with file:line:column,
// also for a file that holds no position.
void read_position_file(const PositionFile& file, const Position& game, const OnPosition& action);
// The same for a file's bytes; `name` is for errors.
void parse_positions(std::string bytes, const std::string& name, const Position& game, const OnPosition& action);

// The same without finished games. Those are an error, unless `plies` is set: then the warning about them is returned.
std::optional<std::string> read_opening_file(const PositionFile& file, const Position& game, const OnPosition& action);

// A file that somebody opens in order to look at it. Plain text is one game or board if it can be, whatever its lines.
// Of a beginning, the last game is left out, since it may be cut short. Throws InputError.
enum class Portion : std::uint8_t { whole, beginning };
std::vector<Line> parse_pasted_games(const std::string& bytes, const std::string& name, const Position& game,
                                     Portion portion);

// What somebody has typed or pasted as `moves`, which may also be one whole game in a format that marks its start.
// Throws NotationError.
Line parse_pasted_moves(const Position& start, std::string_view moves);

}  // namespace taikai

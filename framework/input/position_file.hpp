// Files of positions, one a line: move lists, boards, OBF, or Pascal Pons's format.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include <taikai/games/position.hpp>

namespace taikai {

struct FilePosition {
    Line line;
    std::size_t line_number = 0;                    // from 1
    std::optional<int> score;                       // the stated exact score for the side to move
    std::vector<std::pair<Move, int>> move_scores;  // the stated exact score of each move (OBF)
};

// Calls `action` for each position, finished games included. Throws InputError with file:line:column,
// also for a file that holds no position.
void read_position_file(const std::filesystem::path& file, const Position& game,
                        const std::function<void(const FilePosition&)>& action);
// The same for text that decode_text has returned; `name` is for errors.
void parse_positions(std::string_view text, const std::string& name, const Position& game,
                     const std::function<void(const FilePosition&)>& action);

}  // namespace taikai

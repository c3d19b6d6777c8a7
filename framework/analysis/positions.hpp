// The positions that `compare` and `audit` put to AIs.
#pragma once

#include <string>

#include <taikai/input/position_file.hpp>

namespace taikai {

struct TestPosition {
    std::string text;     // its moves, its board and side, or "start"
    FilePosition stated;  // as the user gave it; line_number is 0 unless it came from a file
    Line asked;           // the same after a forced pass, since no AI is asked to pass

    // The game must not be over.
    explicit TestPosition(const FilePosition& given);
    bool passes() const { return asked.moves.size() != stated.line.moves.size(); }
};

struct PositionSet {
    std::vector<TestPosition> positions;  // never empty
    std::vector<std::string> warnings;
};

// Its moves, "start", or the whole position if it starts from a board.
std::string line_text(const Line& line);
// What --board takes; or, for a game that reads no boards, what --moves takes.
std::string text_to_reproduce(const Line& line);
// The same in a sentence: `in position "..."`, `after the moves "..."` or `at the start`.
std::string where_in_game(const Line& line);
// Otherwise it is not over, or its rules alone have ended it.
bool ended_by_repetition(const Position& position);

// These throw InputError, for `place` or the file, if no position is left to play in.
PositionSet single_position(const Line& line, const std::string& place);
// Finished games are left out, with a warning.
PositionSet file_positions(const PositionFile& file, const Position& game);
// Distinct positions, each after `plies` random plies. There are fewer, and a warning, if the game has too few.
PositionSet random_positions(const Position& game, std::size_t count, int plies, std::uint64_t seed,
                             const std::string& place);

}  // namespace taikai

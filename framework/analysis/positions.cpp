#include "positions.hpp"

#include <unordered_set>

#include <taikai/base/error.hpp>
#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/sdk/random.hpp>

namespace taikai {
namespace {

// Where a repetition can end the game, the way to a position is part of it.
bool board_says_all(const Line& line) {
    return reads_boards(line.start) && (line.moves.empty() || line.start.description().repetitions == 0);
}

}  // namespace

std::string line_text(const Line& line) {
    if (line.starts_from_board()) return position_text(line.position);
    return line.moves.empty() ? "start" : played_text(line.start, line.moves);
}

std::string text_to_reproduce(const Line& line) {
    return board_says_all(line) ? position_text(line.position) : line_text(line);
}

std::string where_in_game(const Line& line) {
    if (board_says_all(line) || line.starts_from_board()) return "in position \"" + position_text(line.position) + "\"";
    return line.moves.empty() ? "at the start" : "after the moves \"" + line_text(line) + "\"";
}

bool ended_by_repetition(const Position& position) {
    return position.is_over() && !position.with_data(position.data()).is_over();
}

TestPosition::TestPosition(const FilePosition& given) : text(line_text(given.line)), stated(given), asked(given.line) {
    asked.play_forced_pass();
}

PositionSet single_position(const Line& line, const std::string& place) {
    if (line.position.is_over()) throw InputError(place, "the game is over, so there is no move to choose");
    return {.positions = {TestPosition({.line = line})}};
}

PositionSet file_positions(const PositionFile& file, const Position& game) {
    PositionSet set;
    std::size_t finished = 0;
    std::string first_finished;
    read_position_file(file, game, [&](const FilePosition& given) {
        if (!given.line.position.is_over()) set.positions.emplace_back(given);
        else if (finished++ == 0) first_finished = shown_path(file.path) + ":" + std::to_string(given.line_number);
    });
    if (set.positions.empty())
        throw InputError(first_finished,
                         std::string("every game in this file is over, so there is no move to choose; give ") +
                             (file.plies ? "fewer --plies" : "--plies to stop each one earlier"));
    if (finished > 0) {
        set.warnings.push_back(first_finished + ": the game is over, so it is left out" +
                               (finished > 1 ? " (" + counted(finished, "such line") + " in all)" : ""));
    }
    return set;
}

PositionSet random_positions(const Position& game, std::size_t count, int plies, std::uint64_t seed,
                             const std::string& place) {
    constexpr int most_misses = 20'000;  // in a row; one random game of Connect Four in 200 lasts 41 plies
    PositionSet set;
    std::unordered_set<std::uint64_t> seen;
    Random random(seed);
    for (int misses = 0; set.positions.size() < count && misses < most_misses; ++misses) {
        Line line(game.start());
        while (std::ssize(line.moves) < plies && !line.position.is_over())
            line.play(random.pick(line.position.moves()));
        if (line.position.is_over() || line.position.must_pass() || !seen.insert(line.position.hash()).second) continue;
        set.positions.emplace_back(FilePosition{.line = line});
        misses = 0;
    }
    const std::string when = " after " + std::to_string(plies) + (plies == 1 ? " ply" : " plies");
    if (set.positions.empty()) throw InputError(place, "random play found no unfinished game" + when);
    if (set.positions.size() < count)
        set.warnings.push_back("random play found only " + counted(set.positions.size(), "distinct position") + when);
    return set;
}

}  // namespace taikai

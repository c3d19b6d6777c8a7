// The binary format of the French Othello Federation's base: a header, and then games of a fixed size.
#include <fmt/format.h>

#include <taikai/base/error.hpp>
#include <taikai/base/text.hpp>

#include "game_formats.hpp"

namespace taikai {
namespace {

constexpr std::size_t wthor_header_size = 16;
constexpr std::size_t wthor_game_size = 68;
// Before them stand the numbers of the tournament and the players, and two scores.
constexpr std::size_t wthor_moves_offset = 8;

// Little-endian.
std::size_t wthor_number(std::string_view bytes, std::size_t at, std::size_t size = 1) {
    std::size_t number = 0;
    while (size-- > 0) number = number << 8 | static_cast<unsigned char>(bytes[at + size]);
    return number;
}

// A move is ten times its row plus its column, both from 1. Passes are left out, and 0 follows the last move.
Line wthor_line(const Position& game, std::string_view moves) {
    constexpr char end_in_edax = 92;
    Line line(game);
    for (std::size_t at = 0; at < moves.size() && moves[at] != 0 && moves[at] != end_in_edax; ++at) {
        const auto code = static_cast<int>(wthor_number(moves, at));
        const int column = code % 10 - 1;
        const int row = code / 10 - 1;
        if (column < 0 || column > 7 || row < 0 || row > 7)
            throw NotationError(fmt::format("move {}: {} is the number of no cell", line.moves.size() + 1, code));
        play_written_move(line, game.description().cell_name(8 * row + column), 0);
    }
    return line;
}

}  // namespace

// It begins with the century, year, month and day on which it was made. No text has such bytes.
bool is_wthor(std::string_view bytes) {
    if (bytes.size() < wthor_header_size) return false;
    const auto byte = [&](std::size_t at) { return wthor_number(bytes, at); };
    return (byte(0) == 19 || byte(0) == 20) && byte(1) < 100 && byte(2) <= 12 && byte(3) <= 31;
}

std::string with_whole_wthor_games(std::string bytes) {
    const std::size_t count = std::min(wthor_number(bytes, 4, 4), (bytes.size() - wthor_header_size) / wthor_game_size);
    for (std::size_t byte = 0; byte < 4; ++byte) bytes[4 + byte] = static_cast<char>(count >> (8 * byte));
    bytes.resize(wthor_header_size + count * wthor_game_size);
    return bytes;
}

void read_wthor(std::string_view bytes, const std::string& name, const Position& game,
                const std::function<void(FilePosition)>& action) {
    const std::size_t count = wthor_number(bytes, 4, 4);
    const std::size_t side_length = wthor_number(bytes, 12);
    if (const auto objection = objection_of(Standard::wthor, game)) throw InputError(name, *objection);
    if (wthor_number(bytes, 13) != 0 || (count == 0 && bytes.size() > wthor_header_size))
        throw InputError(name, "this WTHOR file holds names or puzzles; the games are in those that end in .wtb");
    if (side_length != 0 && side_length != 8)
        throw InputError(name,
                         fmt::format("this WTHOR file is for a board of {0} by {0}; only 8 by 8 is read", side_length));
    if (const std::size_t expected = wthor_header_size + count * wthor_game_size; bytes.size() != expected) {
        throw InputError(
            name, fmt::format("this WTHOR file announces {}, which take {}, but it has {}", counted(count, "game"),
                              counted(expected, "byte"), with_commas(bytes.size())));
    }
    for (std::size_t number = 1; number <= count; ++number) {
        const std::string_view record =
            bytes.substr(wthor_header_size + (number - 1) * wthor_game_size, wthor_game_size);
        FilePosition found{.line_number = number};
        try {
            found.line = wthor_line(game, record.substr(wthor_moves_offset));
        } catch (const NotationError& error) {
            throw InputError(fmt::format("{}: game {}", name, number), error.what());
        }
        action(std::move(found));
    }
}

}  // namespace taikai

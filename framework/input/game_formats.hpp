// A reader for each format of position_file.hpp. Private to this folder.
//
// Each gets the whole decoded file, and throws NotationError with an offset into it.
#pragma once

#include <taikai/input/known_games.hpp>
#include <taikai/input/position_file.hpp>
#include <taikai/input/typed.hpp>

namespace taikai {

// `offset` is where the game begins in the file.
using OnGame = std::function<void(FilePosition found, std::size_t offset)>;
using ReadGames = void (*)(std::string_view text, const Position& game, const OnGame& on_game);

// These get the file from its first line that is neither blank nor a comment.
bool is_ggf(std::string_view head);
bool is_sgf(std::string_view head);
bool is_pgn(std::string_view head);
bool is_csv(std::string_view head);
bool is_json(std::string_view head);
std::size_t offset_of_head(std::string_view text);

void read_ggf(std::string_view text, const Position& game, const OnGame& on_game);
void read_sgf(std::string_view text, const Position& game, const OnGame& on_game);
void read_pgn(std::string_view text, const Position& game, const OnGame& on_game);
void read_csv(std::string_view text, const Position& game, const OnGame& on_game);
void read_json_games(std::string_view text, const Position& game, const OnGame& on_game);
void read_position_lines(std::string_view text, const Position& game, const OnGame& on_game);

// This one is binary, so it throws InputError for `name`, and numbers the games itself.
bool is_wthor(std::string_view bytes);
// The beginning of a file, as a file.
std::string with_whole_wthor_games(std::string bytes);
void read_wthor(std::string_view bytes, const std::string& name, const Position& game,
                const std::function<void(FilePosition)>& action);

// Throws unless the game that a file names is the one at hand. `written` is for a game that is not known.
void require_game(const Position& game, const KnownGame* named, std::string_view written, std::size_t offset);
void require_size(const Position& game, std::string_view size, std::size_t offset);

// Runs a parser on a part of the file, which begins at `offset`.
template <class Parser>
auto at_offset(std::size_t offset, Parser parser) {
    try {
        return parser();
    } catch (const NotationError& error) {
        throw NotationError(error.what(), offset + error.offset);
    }
}

}  // namespace taikai

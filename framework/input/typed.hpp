// Moves and boards as people type and paste them. Whatever games/notation.hpp reads means the same here.
// All of these throw NotationError.
#pragma once

#include <optional>

#include <taikai/games/notation.hpp>

namespace taikai {

// Also with move numbers, full-width letters, PA for a pass, other separators, and a result at the end.
Line parse_typed_moves(const Position& start, std::string_view text);
// The same with an opening's name: after the moves, or before them and a colon.
Line parse_named_moves(const Position& start, std::string_view text);

// Plays one move of a file, and a forced pass before it if that was left out. An error is at `offset`.
void play_written_move(Line& line, std::string_view name, std::size_t offset, std::optional<int> side = std::nullopt);

// Also with other signs for the pieces, in GGF's brackets, as a diagram with its coordinates, or as Edax's FEN.
Position parse_typed_board(const Position& game, std::string_view text);
// Whether it is meant as a board, though it may be a wrong one.
bool resembles_board(const Position& game, std::string_view text);
// What PGN's FEN tag holds for a position.
std::string fen_text(const Position& position);

}  // namespace taikai

// A built-in game as it is stored: the number of plies, the outcome (plus 4 if it starts from a board), and the
// opening's plies, a byte each; then that board's text and side to move, if any; then a byte for each move.
// The functions that know the game also store a plugin's, as named_game.hpp says.
#pragma once

#include <algorithm>
#include <span>
#include <string>

#include <taikai/match/record.hpp>

namespace taikai {

inline constexpr std::size_t packed_header_size = 3;
inline constexpr unsigned packed_board_flag = 4;

// Empty for the game's usual start.
std::string packed_board(const Position& start);

// `out` needs room for the header, the board and the moves. Returns the end of what it wrote.
inline char* pack_game(char* out, Outcome outcome, std::size_t opening_plies, std::string_view board,
                       std::span<const std::uint8_t> moves) {
    *out++ = static_cast<char>(moves.size());
    *out++ = static_cast<char>(static_cast<unsigned>(outcome) | (board.empty() ? 0 : packed_board_flag));
    *out++ = static_cast<char>(opening_plies);
    return std::copy(moves.begin(), moves.end(), std::copy(board.begin(), board.end(), out));
}

std::string pack_game(const GameRecord& game);

[[noreturn]] void refuse_packed_game();

// These two take one game off the front of `bytes`. They throw std::runtime_error if it is no legal game.
std::string_view take_packed_game(std::string_view& bytes, const Position& game);
// Sets the line, the outcome and the opening's plies, reusing the line's memory.
void unpack_game(std::string_view& bytes, const Position& game, GameRecord& into);
// Of a game that has been unpacked, even if its rules are absent.
std::string stored_moves_text(const GameRecord& game);

}  // namespace taikai

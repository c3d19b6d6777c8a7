// A game of a plugin's as it is stored: a line of JSON such as [0,2,"","h8 h9 g8"], which holds the outcome, the
// opening's plies, the board that it starts from if any, and the moves by name. So it can be read without the game's
// library, and by a later build that numbers the moves differently.
#pragma once

#include <unordered_map>

#include <taikai/match/record.hpp>

namespace taikai {

// Beside the board and the moves.
inline constexpr std::size_t named_game_overhead = 20;

// Returns the end of what it wrote.
char* write_named_game(char* out, Outcome outcome, std::size_t opening_plies, std::string_view board,
                       std::string_view moves);

// As take_packed_game() and unpack_game().
std::string_view take_named_game(std::string_view& bytes);
void read_named_game(std::string_view& bytes, const Position& game, GameRecord& into);

// played_text(), for many games. Names that do not depend on the position are asked for only once.
class MoveNamer {
public:
    // Valid until the next call.
    std::string_view text_of(const Position& start, std::span<const Move> moves);

private:
    bool spell_known(std::span<const Move> moves);
    std::string& name_of(Move move);

    std::vector<std::string> small_moves_ = std::vector<std::string>(TAIKAI_MAX_MOVES);
    std::unordered_map<Move, std::string> other_moves_;
    std::string text_;
    std::size_t size_ = 0;  // of the part that spell_known() wrote
};

}  // namespace taikai

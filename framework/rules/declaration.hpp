#pragma once

#include <string_view>

#include <taikai/games/description.hpp>

namespace taikai {

// Checks what a game states about itself. Throws std::runtime_error with the first thing that is wrong.
GameDescription read_declaration(const taikai_game_rules& rules);

// Such text can stand as it is in a move list, a position file, JSON and CSV. A position may also hold spaces
// and commas.
bool is_plain_name(std::string_view text);
bool is_plain_position_text(std::string_view text);

}  // namespace taikai

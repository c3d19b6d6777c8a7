// What other programs' file formats and protocols call the games that they know. The rest of the host asks here.
#pragma once

#include <optional>

#include <taikai/games/position.hpp>

namespace taikai {

enum class Standard : std::uint8_t { ggf, pgn, sgf, wthor, nboard, piskvork };

struct KnownGame {
    std::string_view name;  // ours, without parameters
    std::string_view title;
    std::vector<Standard> standards{};
    int sgf_number = 0;
    bool sgf_names_cells = false;  // as a1, where other games have aa
    int pdn_number = 0;            // PGN's GameType
    std::string_view pgn_move{};   // a pattern that only this game's moves match
};

// Null for a game that no standard knows.
const KnownGame* known_game(const Position& game);
// As files name one: by its title, a synonym, or its number in SGF or PDN.
const KnownGame* game_titled(std::string_view title);
const KnownGame* game_numbered(int KnownGame::* numbering, std::string_view number);
// By the look of its moves.
const KnownGame* game_of_moves(std::string_view text);

// Why the standard cannot carry the game, or nothing if it can.
std::optional<std::string> objection_of(Standard standard, const Position& game);

// The value of `rule` in Piskvork's INFO, and the parameters that such a value and a size stand for.
int piskvork_rule(const Position& game);
std::optional<std::string> piskvork_game(const Position& like, int size, int rule);

}  // namespace taikai

// The optional functions of a game's table, made from the required ones.
#pragma once

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <span>
#include <string>

#include <taikai/games/any_position.hpp>
#include <taikai/sdk/random.hpp>

namespace taikai {

inline std::uint64_t hash_bytes(const void* bytes, std::size_t size) {
    std::uint64_t hash = size;
    for (std::size_t at = 0; at < size; at += sizeof hash) {
        std::uint64_t word = 0;
        std::memcpy(&word, static_cast<const char*>(bytes) + at, std::min(sizeof word, size - at));
        hash = mix(hash ^ word) + at;
    }
    return hash;
}

constexpr int sign_of(int number) { return static_cast<int>(number > 0) - static_cast<int>(number < 0); }

namespace derived {

using Rules = const taikai_game_rules*;

inline std::uint32_t grid_cells(Rules game) {
    return game->look->layout == TAIKAI_LAYOUT_PLACES ? 0 : game->look->width * game->look->height;
}

inline bool is_empty(Rules game, const void* position, std::uint32_t cell) {
    return game->cell(game, position, cell).piece == TAIKAI_NO_PIECE;
}

inline taikai_next advance(Rules game, void* position, Move move, Move* moves) {
    const std::span<const Move> legal(moves, game->moves(game, position, moves));
    if (std::ranges::find(legal, move) == legal.end()) return {-1, 0};
    const taikai_status status = game->play(game, position, move, position);
    return {static_cast<std::int32_t>(game->moves(game, position, moves)), status.side};
}

inline std::uint64_t hash(Rules game, const void* position) { return hash_bytes(position, game->position_size); }

inline std::string cell_name(Rules game, std::uint32_t cell) {
    const taikai_look& look = *game->look;
    if (cell >= grid_cells(game) + look.place_count) return "?";
    if (cell >= grid_cells(game)) return look.places[cell - grid_cells(game)].name;
    if (look.cell_names != nullptr) return look.cell_names[cell];
    return detail::square_name(static_cast<int>(cell), static_cast<int>(look.width));
}

inline void move_text(Rules game, const void* /*position*/, Move move, char* text) {
    std::string name = "pass";
    if (move != game->pass) {
        const bool is_column = game->move_target == TAIKAI_MOVES_ARE_COLUMNS;
        name = is_column ? std::to_string(move + 1) : cell_name(game, static_cast<std::uint32_t>(move));
    }
    std::snprintf(text, TAIKAI_MOVE_TEXT_SIZE, "%s", name.c_str());
}

inline std::uint32_t move_path(Rules game, const void* position, Move move, std::int32_t* cells) {
    if (move == game->pass || game->move_target == TAIKAI_MOVES_ARE_CODES) return 0;
    auto cell = static_cast<std::uint32_t>(move);
    const std::uint32_t width = game->look->width;
    if (game->move_target == TAIKAI_MOVES_ARE_COLUMNS)
        while (cell + width < grid_cells(game) && is_empty(game, position, cell + width)) cell += width;
    cells[0] = static_cast<std::int32_t>(cell);
    return 1;
}

inline void write(Rules game, const void* position, char* text) {
    std::string board;
    for (std::uint32_t cell = 0; cell < grid_cells(game) + game->look->place_count; ++cell) {
        const taikai_cell content = game->cell(game, position, cell);
        const bool is_known = static_cast<std::uint32_t>(content.piece) < game->look->piece_count;
        board += is_known ? game->look->pieces[content.piece].letter : '-';
        if (is_known && content.count != 1) board += std::to_string(content.count);
    }
    const char mark = game->marks[game->status(game, position).side == 0 ? 0 : 1];
    std::snprintf(text, TAIKAI_POSITION_TEXT_SIZE, "%s %c", board.c_str(), mark);
}

// A game that only a repetition would end counts as a draw.
inline std::int32_t playout(Rules game, const void* from, std::uint64_t seed) {
    Random random(seed);
    AnyPosition position(*game, from);
    const int mover = position.side();
    for (std::uint32_t plies = 0; !position.is_over() && plies < game->max_plies; ++plies)
        position.play(random.pick(position.moves()));
    return sign_of(position.side() == mover ? position.final_score() : -position.final_score());
}

inline std::uint32_t plies_left(Rules game, const void* position) {
    if ((game->flags & TAIKAI_GAME_FILLS_CELLS) == 0) return game->max_plies;
    std::uint32_t empties = 0;
    for (std::uint32_t cell = 0; cell < grid_cells(game); ++cell) empties += is_empty(game, position, cell) ? 1 : 0;
    return empties;
}

}  // namespace derived

// Gives a plugin's table what an AI may count on. Its look must list its pieces.
inline void complete_rules(taikai_game_rules& game) {
    using derived::Rules;
    const auto by_default = []<class Field>(Field& field, std::type_identity_t<Field> fallback) {
        if (field == Field{}) field = fallback;
    };
    if ((game.flags & TAIKAI_GAME_HAS_PASS) == 0) game.pass = no_move;
    if (game.move_text == nullptr) game.flags |= TAIKAI_GAME_FIXED_NAMES;
    by_default(game.max_score, 1);
    by_default(game.score_step, 1);
    by_default(game.symmetries, 1);
    by_default(game.evaluation_step, 1);
    by_default(game.marks, "XO");
    by_default(game.advance, derived::advance);
    by_default(game.hash, derived::hash);
    by_default(game.move_text, derived::move_text);
    by_default(game.move_path, derived::move_path);
    by_default(game.write, derived::write);
    by_default(game.evaluate, [](Rules /*game*/, const void* /*position*/) { return 0.0; });
    by_default(game.playout, derived::playout);
    by_default(game.plies_left, derived::plies_left);
    by_default(game.repetition_key, game.hash);
    by_default(game.reversible_plies, [](Rules /*game*/, const void* /*position*/) { return UINT32_MAX; });
    by_default(game.repetition_score, [](Rules /*game*/, const void* /*position*/, std::uint32_t) { return 0; });
}

}  // namespace taikai

/* The rules of a simple game, as the host lends them to an AI: the sides alternate, each move is a cell or a column,
 * there are at most 64 of them, and a game has at most 128 plies. game.h has the table for any game. */
#ifndef TAIKAI_ABI_RULES_H
#define TAIKAI_ABI_RULES_H

#include <stdint.h>

/* A cell, counted row by row from the top left; in Connect Four a column from 0; 64 passes in Othello. A plugin's
 * game may give any other meaning to the numbers from 0. */
typedef int32_t taikai_move;

enum { TAIKAI_FIRST_WINS = 0, TAIKAI_DRAW = 1, TAIKAI_SECOND_WINS = 2, TAIKAI_ONGOING = 3 };

/* The host owns this table, which outlives every instance. Any thread may call its functions.
 * A position is `position_size` opaque bytes, aligned like uint64_t, and memcpy copies it. */
typedef struct taikai_rules {
    uint32_t size;   /* sizeof in the host; later versions only append */
    uint32_t layout; /* version of the position's bytes, for plugins that look inside; 0 in a plugin's game */
    const char* name;
    uint32_t position_size;
    uint32_t max_moves; /* the most legal moves in any position */
    uint32_t max_plies; /* the longest game, passes included */
    uint32_t width;
    uint32_t height;
    taikai_move pass; /* -1 in a game without passes */

    void (*start)(void* position);
    /* Fills `moves` (room for max_moves) and returns their number: 0 when the game is over. */
    uint32_t (*legal_moves)(const void* position, taikai_move* moves);
    /* `move` must be legal. */
    void (*play)(void* position, taikai_move move);
    /* 0 when the first player is to move, 1 when the second is. */
    int32_t (*side)(const void* position);
    /* TAIKAI_FIRST_WINS, TAIKAI_DRAW, TAIKAI_SECOND_WINS or TAIKAI_ONGOING. */
    int32_t (*outcome)(const void* position);
    /* Of a finished game, for the side to move: +1, 0 or -1, or Othello's disc difference. */
    int32_t (*final_score)(const void* position);
    /* The side (0 or 1) that holds a cell, or -1. */
    int32_t (*owner)(const void* position, uint32_t cell);
    uint64_t (*hash)(const void* position);
    /* The notation of a move, such as "d3", valid for ever. */
    const char* (*move_text)(taikai_move move);
} taikai_rules;

#endif

/* A game for two players, of perfect information and without chance. A plugin declares it in taikai_plugin.
 *
 * A position is `position_size` bytes, aligned like uint64_t, with no pointers in it: memcpy copies it, also to
 * another process. Every function depends on its arguments alone, and any thread may call it at any time. */
#ifndef TAIKAI_ABI_GAME_H
#define TAIKAI_ABI_GAME_H

#include <taikai/abi/look.h>
#include <taikai/abi/params.h>
#include <taikai/abi/turn.h>

enum {
    TAIKAI_MAX_POSITION_SIZE = 2048,
    TAIKAI_MAX_MOVES = 1024, /* legal in one position */
    TAIKAI_MOVE_ROOM = 1033, /* entries in every array that a game lists moves in; all may be overwritten */
    TAIKAI_MAX_GAME_PLIES = 30000,
    TAIKAI_MAX_SCORE = 30000,
    TAIKAI_MAX_PATH = 64,            /* cells that one move visits */
    TAIKAI_MOVE_TEXT_SIZE = 64,      /* bytes for a move's name, the final NUL included */
    TAIKAI_POSITION_TEXT_SIZE = 8192 /* likewise for a position's text */
};

/* Bits of taikai_game_rules.flags. Each is a promise, which `taikai check` tests. */
enum {
    TAIKAI_GAME_ALTERNATES = 1,  /* every move changes the side to move, the last one too */
    TAIKAI_GAME_FILLS_CELLS = 2, /* every move but a pass fills an empty cell of the grid, and none is emptied */
    TAIKAI_GAME_FIXED_NAMES = 4, /* a move has the same name in every position */
    TAIKAI_GAME_HAS_PASS = 8     /* `pass` is set */
};

/* What a move's number stands for. It is never negative. */
enum {
    TAIKAI_MOVES_ARE_CELLS = 0,
    TAIKAI_MOVES_ARE_COLUMNS = 1, /* from 0; the move fills the column's lowest empty cell */
    TAIKAI_MOVES_ARE_CODES = 2    /* anything else; the game then needs move_text and move_path */
};

typedef struct taikai_status {
    int32_t score;   /* of a finished game, for `side`: above 0 is a win; otherwise 0 */
    int16_t side;    /* 0 when the first player is to move, 1 when the second is */
    int16_t is_over; /* 1 exactly if there is no legal move */
} taikai_status;

typedef struct taikai_next {
    int32_t move_count; /* 0 when the game is over; -1 if the move was illegal, and nothing has changed */
    int32_t side;
} taikai_next;

/* The moves of one playout, by side and in any order. Those beyond the room are left out. */
typedef struct taikai_playout_moves {
    uint32_t counts[2]; /* zero at first */
    taikai_move moves[2][TAIKAI_MAX_MOVES];
} taikai_playout_moves;

/* One game with its parameters settled. Each function gets this table as `game`. A plugin may leave the optional
 * ones NULL. The table that an AI gets has them all, except those marked "stays NULL". */
typedef struct taikai_game_rules {
    uint32_t size; /* set by the host, which zeroes the rest */
    uint32_t flags;
    const char* name;    /* set by the host, with any parameters that differ from their defaults: "hex:size=7" */
    const void* context; /* the plugin's own; the host never reads it */
    const taikai_look* look;
    const void* start; /* the first position, in which side 0 is to move */
    uint32_t position_size;
    uint32_t move_target;
    uint32_t max_moves; /* the most legal moves in any position */
    uint32_t max_plies; /* the longest game */
    int32_t max_score;  /* the largest final score; 0 means 1 */
    int32_t score_step; /* every final score is a multiple of this; 0 means 1 */
    taikai_move pass;   /* legal only when nothing else is, so the host plays it; -1 for an AI if there is none */
    /* The game ends when a position occurs for this time, from 2 to 9; 0 means never. The host judges that, so the
     * functions below know nothing of it. */
    uint32_t repetitions;
    uint32_t symmetries;        /* their number, from 0 to 16; symmetry 0 changes nothing */
    double evaluation_step;     /* the smallest difference between two evaluations; 0 means 1 */
    const char* marks;          /* a letter for each side; NULL means "XO" */
    const char* margin_name;    /* what the final score measures, if not only who won; or NULL */
    const char* counted_pieces; /* the pieces' name in the plural, if each side's number is worth showing; or NULL */

    taikai_status (*status)(const struct taikai_game_rules* game, const void* position);
    /* Lists the legal moves, always in the same order, and returns their number: 0 when the game is over. */
    uint32_t (*moves)(const struct taikai_game_rules* game, const void* position, taikai_move* moves);
    /* Writes the position after a legal move to `next`, which may be `position` itself, and returns its status. */
    taikai_status (*play)(const struct taikai_game_rules* game, const void* position, taikai_move move, void* next);
    taikai_cell (*cell)(const struct taikai_game_rules* game, const void* position, uint32_t cell);

    /* All the rest is optional. */

    /* The referee's one call for each ply: checks any number, plays it if it is legal, and lists the next moves. */
    taikai_next (*advance)(const struct taikai_game_rules* game, void* position, taikai_move move, taikai_move* moves);
    /* Of all that decides the rest of the game. By default, of the position's bytes. */
    uint64_t (*hash)(const struct taikai_game_rules* game, const void* position);
    /* A legal move's name: no blanks, commas, semicolons, quotes, backslashes, # or %. By default its cell's name, or
     * its column's number from 1. */
    void (*move_text)(const struct taikai_game_rules* game, const void* position, taikai_move move, char* text);
    /* The cells that a person picks to make a legal move, in order, and their number. */
    uint32_t (*move_path)(const struct taikai_game_rules* game, const void* position, taikai_move move, int32_t* cells);
    /* The whole position on one line, without semicolons, quotes, backslashes, # or %. By default the cells' letters
     * and counts, a space, and the mark of the side to move. */
    void (*write)(const struct taikai_game_rules* game, const void* position, char* text);
    /* Reads such text and returns 1, or writes `error` (TAIKAI_ERROR_SIZE) and returns 0. Stays NULL, and a position
     * can then be given only as the moves that lead to it. */
    int32_t (*read)(const struct taikai_game_rules* game, const char* text, void* position, char* error);

    /* How good an unfinished position is for the side to move, within 999,999 either way. By default 0. */
    double (*evaluate)(const struct taikai_game_rules* game, const void* position);
    /* Finishes the game with uniformly random moves, and returns +1, 0 or -1 for the side to move in `position`.
     * It need not look for repetitions. */
    int32_t (*playout)(const struct taikai_game_rules* game, const void* position, uint64_t seed);
    /* The legal moves that are worth a selective search: at least one, unless the game is over. Stays NULL. */
    uint32_t (*likely_moves)(const struct taikai_game_rules* game, const void* position, taikai_move* moves);
    /* No game from here has more plies, passes apart. By default the empty cells if moves fill cells, else
     * max_plies. */
    uint32_t (*plies_left)(const struct taikai_game_rules* game, const void* position);
    /* The mirror image of a position, and of a move that is legal in it. Needed if `symmetries` is above 1. */
    void (*transform)(const struct taikai_game_rules* game, const void* position, uint32_t symmetry, void* image);
    taikai_move (*transform_move)(const struct taikai_game_rules* game, const void* position, taikai_move move,
                                  uint32_t symmetry);

    /* Equal for positions that count as the same, which may differ in a move counter. By default the hash. */
    uint64_t (*repetition_key)(const struct taikai_game_rules* game, const void* position);
    /* The plies since the last move that cannot be undone. By default all of them. */
    uint32_t (*reversible_plies)(const struct taikai_game_rules* game, const void* position);
    /* The final score for the side to move if the game ends here by repetition, `plies` after the position first
     * occurred. By default a draw. */
    int32_t (*repetition_score)(const struct taikai_game_rules* game, const void* position, uint32_t plies);

    /* playout(), which also tells its moves, as RAVE needs. Stays NULL. */
    int32_t (*told_playout)(const struct taikai_game_rules* game, const void* position, uint64_t seed,
                            taikai_playout_moves* made);
} taikai_game_rules;

/* Valid only during create(). */
typedef struct taikai_game_setup {
    uint32_t size;
    uint32_t setting_count;
    const taikai_setting* settings; /* one for each declared parameter, in that order */
    char* error;                    /* TAIKAI_ERROR_SIZE bytes */
} taikai_game_setup;

/* The plugin owns this and all it points to, for as long as it is loaded. */
typedef struct taikai_game {
    uint32_t size;
    uint32_t param_count;
    const taikai_param* params; /* each with a default; none is a file or free text */
    const char* name;
    const char* title;   /* as in "Connect Four", or NULL */
    const char* aliases; /* separated by spaces, or NULL */
    const char* description;
    /* Fills `rules` and returns 1, or writes setup->error and returns 0. It may be called for several settings, and
     * all that `rules` points to must last until the process ends. */
    int32_t (*create)(const struct taikai_game* game, const taikai_game_setup* setup, taikai_game_rules* rules);
    const void* context; /* the plugin's own; the host never reads it */
} taikai_game;

#endif

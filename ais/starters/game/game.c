/* Domineering: the first player lays dominoes upright, the second lays them flat, and whoever has no room loses.
 * <taikai/abi/game.h> states what each function must do, and lists the optional ones. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <taikai/abi/plugin.h> /* abi/game.h, and the entry point */

enum { LARGEST = 10 };

/* Positions are copied and compared as bytes: no pointers, and no padding that could hold rubbish. */
typedef struct Position {
    int8_t board[LARGEST * LARGEST]; /* row by row from the top left: 0, 1 or TAIKAI_NO_PIECE */
    int32_t mover;
} Position;

static int size_of(const taikai_game_rules* game) { return (int)game->look->width; }

/* From a domino's first half to its second. */
static int step(const taikai_game_rules* game, int player) { return player == 0 ? size_of(game) : 1; }

/* A move is a number. Here it is the cell of the domino's top or left half, so Taikai can name it. */
static uint32_t room_for(const taikai_game_rules* game, const Position* position, int player, taikai_move* found) {
    const int size = size_of(game);
    uint32_t count = 0;
    for (int row = 0; row < (player == 0 ? size - 1 : size); ++row) {
        for (int column = 0; column < (player == 0 ? size : size - 1); ++column) {
            const int8_t* half = &position->board[row * size + column];
            if (half[0] == TAIKAI_NO_PIECE && half[step(game, player)] == TAIKAI_NO_PIECE)
                found[count++] = row * size + column;
        }
    }
    return count;
}

static uint32_t moves(const taikai_game_rules* game, const void* bytes, taikai_move* legal) {
    const Position* position = bytes;
    return room_for(game, position, position->mover, legal);
}

/* The score is for the side to move, who has lost if it is stuck. */
static taikai_status status(const taikai_game_rules* game, const void* bytes) {
    const Position* position = bytes;
    taikai_move legal[TAIKAI_MOVE_ROOM];
    const int is_over = moves(game, position, legal) == 0;
    return (taikai_status){.score = is_over ? -1 : 0, .side = (int16_t)position->mover, .is_over = (int16_t)is_over};
}

/* The move is always a legal one. `next` may be the same position. */
static taikai_status play(const taikai_game_rules* game, const void* bytes, taikai_move move, void* next) {
    Position* position = memmove(next, bytes, sizeof(Position));
    position->board[move] = position->board[move + step(game, position->mover)] = (int8_t)position->mover;
    position->mover = 1 - position->mover;
    return status(game, position);
}

static taikai_cell cell(const taikai_game_rules* game, const void* bytes, uint32_t number) {
    const Position* position = bytes;
    (void)game;
    return (taikai_cell){.piece = position->board[number], .count = position->board[number] != TAIKAI_NO_PIECE};
}

/* Optional: how good the position is for the side to move. The searches go by it. */
static double evaluate(const taikai_game_rules* game, const void* bytes) {
    const Position* position = bytes;
    taikai_move found[TAIKAI_MOVE_ROOM];
    const double mine = room_for(game, position, position->mover, found);
    return mine - room_for(game, position, 1 - position->mover, found);
}

/* It may be called for several sizes, and what it hands out must last, so each gets memory that is never freed. */
static int32_t create(const taikai_game* game, const taikai_game_setup* setup, taikai_game_rules* rules) {
    struct {
        taikai_look look;
        Position start;
    }* own = calloc(1, sizeof *own);
    if (own == NULL) {
        snprintf(setup->error, TAIKAI_ERROR_SIZE, "there is no memory for %s", game->name);
        return 0;
    }
    const uint32_t size = (uint32_t)setup->settings[0].number;
    own->look = (taikai_look){.size = sizeof(taikai_look), .width = size, .height = size};
    memset(own->start.board, TAIKAI_NO_PIECE, sizeof own->start.board);
    rules->look = &own->look;
    rules->start = &own->start;
    rules->position_size = sizeof(Position);
    rules->move_target = TAIKAI_MOVES_ARE_CELLS;
    rules->max_moves = size * size;
    rules->max_plies = size * size / 2;
    rules->status = status;
    rules->moves = moves;
    rules->play = play;
    rules->cell = cell;
    rules->evaluate = evaluate;
    return 1;
}

const taikai_plugin* taikai_plugin_entry(void) {
    static const taikai_param params[] = {{.size = sizeof(taikai_param),
                                           .type = TAIKAI_PARAM_INTEGER,
                                           .name = "size",
                                           .default_value = "8",
                                           .help = "Cells along each side",
                                           .min = 2,
                                           .max = LARGEST}};
    static const taikai_game game = {.size = sizeof(taikai_game),
                                     .param_count = sizeof params / sizeof params[0],
                                     .params = params,
                                     .name = "@name@",
                                     .description = "Lay dominoes until the opponent has no room",
                                     .create = create};
    static const taikai_game* const games[] = {&game};
    static const taikai_plugin plugin = {
        .abi_version = TAIKAI_ABI_VERSION, .size = sizeof(taikai_plugin), .game_count = 1, .games = games};
    return &plugin;
}

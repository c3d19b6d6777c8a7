/* What bot.c, the AI, shares with plugin.c, which hands it to Taikai. */
#ifndef BOT_H
#define BOT_H

#include <taikai/abi/plugin.h>

/* Room for a position of any game. Only the game's functions can look inside its bytes. */
typedef struct Position {
    taikai_status status; /* the side to move, whether the game is over, and then that side's score */
    uint64_t bytes[TAIKAI_MAX_POSITION_SIZE / sizeof(uint64_t)];
} Position;

/* One player. Keep all state here and none in globals, because several play at once. */
typedef struct Bot {
    const taikai_game_rules* game;
    uint64_t random;
    int depth; /* 0 unless the user set it */
} Bot;

extern const uint32_t bot_kind;
/* 1 if bot_best_moves() calls random_below(). It is then not asked for the chances of its moves. */
extern const int bot_uses_chance;
/* Writes one or more of turn->legal to `best` and returns their number. One of them is drawn at random. */
uint32_t bot_best_moves(Bot* bot, const taikai_turn* turn, taikai_move* best);

/* From 0 to count - 1. With rand() instead, games could not be reproduced. */
static inline uint32_t random_below(Bot* bot, uint32_t count) {
    bot->random = bot->random * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(((bot->random >> 32) * count) >> 32);
}

/* `next` becomes the position after a move. */
static inline void play(const Bot* bot, const void* bytes, taikai_move move, Position* next) {
    next->status = bot->game->play(bot->game, bytes, move, next->bytes);
}

/* `moves` needs TAIKAI_MOVE_ROOM entries. Returns their number, which is 0 when the game is over. */
static inline uint32_t list_moves(const Bot* bot, const Position* position, taikai_move* moves) {
    return bot->game->moves(bot->game, position->bytes, moves);
}

#endif

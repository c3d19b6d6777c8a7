/* What bot.c, the AI, shares with plugin.c, which hands it to Taikai. */
#ifndef BOT_H
#define BOT_H

#include <string.h>

#include <taikai/abi/plugin.h>

enum { MOST_MOVES = 64 };

/* Room for a position of any game. Only the rules can look inside. */
typedef struct Position {
    uint64_t words[8];
} Position;

/* One player. Keep all state here and none in globals, because several play at once. */
typedef struct Bot {
    const taikai_rules* rules;
    uint64_t random;
    int depth;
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

static inline Position after(const Bot* bot, const void* position, taikai_move move) {
    Position next;
    memcpy(&next, position, bot->rules->position_size);
    bot->rules->play(&next, move);
    return next;
}

#endif

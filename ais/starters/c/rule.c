/* A rule: rate each move, and play one of the best. */
#include "bot.h"

const uint32_t bot_kind = TAIKAI_KIND_RULE;
const int bot_uses_chance = 0;

/* How good our move was. In `next` it is the opponent's turn, so its scores are the opponent's. */
static int rate(const Bot* bot, const Position* next) {
    taikai_move replies[MOST_MOVES];
    const uint32_t count = bot->rules->legal_moves(next, replies);
    if (count == 0) return -1000 * bot->rules->final_score(next);
    for (uint32_t i = 0; i < count; ++i) {
        const Position then = after(bot, next, replies[i]);
        if (bot->rules->outcome(&then) != TAIKAI_ONGOING && bot->rules->final_score(&then) < 0) return -1000;
    }
    return -(int)count; /* leave the opponent little choice */
}

uint32_t bot_best_moves(Bot* bot, const taikai_turn* turn, taikai_move* best) {
    uint32_t count = 0;
    int best_rating = 0;
    for (uint32_t i = 0; i < turn->legal_count; ++i) {
        ++turn->work->nodes;
        const Position next = after(bot, turn->position, turn->legal[i]);
        const int rating = rate(bot, &next);
        if (count > 0 && rating < best_rating) continue;
        if (rating > best_rating) count = 0;
        best_rating = rating;
        best[count++] = turn->legal[i];
    }
    return count;
}

/* A rule: rate each move, and play one of the best. */
#include "bot.h"

const uint32_t bot_kind = TAIKAI_KIND_RULE;
const int bot_uses_chance = 0;

/* status.score is for the side to move. */
static int score_for(int side, const Position* finished) {
    return finished->status.side == side ? finished->status.score : -finished->status.score;
}

/* How good our move was. */
static int rate(const Bot* bot, const Position* next, int us) {
    if (next->status.is_over) return 10000 * score_for(us, next);
    if (next->status.side == us) return 0; /* it earned another move, so the opponent has no choice at all */
    taikai_move replies[TAIKAI_MOVE_ROOM];
    const uint32_t count = list_moves(bot, next, replies);
    for (uint32_t i = 0; i < count; ++i) {
        Position then;
        play(bot, next->bytes, replies[i], &then);
        if (then.status.is_over && score_for(us, &then) < 0) return -10000;
    }
    return -(int)count; /* leave the opponent little choice */
}

uint32_t bot_best_moves(Bot* bot, const taikai_turn* turn, taikai_move* best) {
    uint32_t count = 0;
    int best_rating = 0;
    for (uint32_t i = 0; i < turn->legal_count; ++i) {
        ++turn->work->nodes;
        Position next;
        play(bot, turn->position, turn->legal[i], &next);
        const int rating = rate(bot, &next, turn->side);
        if (count > 0 && rating < best_rating) continue;
        if (rating > best_rating) count = 0;
        best_rating = rating;
        best[count++] = turn->legal[i];
    }
    return count;
}

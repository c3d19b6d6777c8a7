/* An evaluation and its search: alpha-beta, one ply deeper at a time until it reaches `depth` or must stop. */
#include <time.h>

#include "bot.h"

enum { INFINITE = 1000000000 };

const uint32_t bot_kind = TAIKAI_KIND_SEARCH;
const int bot_uses_chance = 1;

typedef struct Search {
    const Bot* bot;
    const taikai_turn* turn;
    int64_t deadline_us;
} Search;

/* How good a position with `move_count` moves is for the side to move. This is the first thing to improve:
 * bot->game->cell() tells what a cell holds. */
static int evaluate(const Bot* bot, const Position* position, uint32_t move_count) {
    (void)bot;
    if (position->status.is_over) return 1000 * position->status.score;
    return move_count < 1000 ? (int)move_count : 999;
}

static int64_t now_us(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (int64_t)time.tv_sec * 1000000 + time.tv_nsec / 1000;
}

static int should_stop(const Search* s) {
    const taikai_turn* turn = s->turn;
    return taikai_should_stop(turn) || (turn->node_limit > 0 && turn->work->nodes >= turn->node_limit) ||
           (turn->time_us > 0 && now_us() >= s->deadline_us);
}

static int search(const Search* s, const Position* position, int depth, int alpha, int beta);

/* The value for `mover`, whose move led to `next`. There the opponent is to move, unless the move earned another. */
static int value_for(int mover, const Search* s, const Position* next, int depth, int alpha, int beta) {
    return next->status.side == mover ? search(s, next, depth, alpha, beta) : -search(s, next, depth, -beta, -alpha);
}

/* The value for the side to move. It is worthless once should_stop() is true. */
static int search(const Search* s, const Position* position, int depth, int alpha, int beta) {
    ++s->turn->work->nodes;
    taikai_move moves[TAIKAI_MOVE_ROOM];
    const uint32_t count = list_moves(s->bot, position, moves);
    if (depth == 0 || count == 0) return evaluate(s->bot, position, count);
    for (uint32_t i = 0; i < count && !should_stop(s); ++i) {
        if (alpha >= beta) { /* the opponent will avoid this position, so its other moves do not matter */
            ++s->turn->work->cutoffs;
            if (i == 1) ++s->turn->work->first_move_cutoffs;
            break;
        }
        Position next;
        play(s->bot, position->bytes, moves[i], &next);
        const int value = value_for(position->status.side, s, &next, depth - 1, alpha, beta);
        if (value > alpha) alpha = value;
    }
    return alpha;
}

static taikai_move deepen(Bot* bot, const taikai_turn* turn) {
    const Search s = {bot, turn, now_us() + turn->time_us};
    const uint32_t first = random_below(bot, turn->legal_count); /* so that equal moves take turns */
    taikai_move chosen = turn->legal[first];
    const int usual_depth = turn->legal_count > 64 ? 2 : 4;
    for (int depth = 1; depth <= (bot->depth > 0 ? bot->depth : usual_depth); ++depth) {
        const uint64_t earlier_nodes = turn->work->nodes++;
        taikai_move best = chosen;
        int alpha = -INFINITE;
        for (uint32_t i = 0; i < turn->legal_count; ++i) {
            const taikai_move move = turn->legal[(first + i) % turn->legal_count];
            Position next;
            play(bot, turn->position, move, &next);
            const int value = value_for(turn->side, &s, &next, depth - 1, alpha, INFINITE);
            if (should_stop(&s)) return chosen;
            if (value <= alpha) continue;
            alpha = value;
            best = move;
        }
        chosen = best;
        /* With these, the report can say how much of the tree was pruned. */
        turn->work->visited = turn->work->nodes - earlier_nodes;
        turn->work->depth = (uint64_t)depth;
        turn->work->value = alpha;
        turn->work->flags |= TAIKAI_HAS_VALUE;
    }
    return chosen;
}

uint32_t bot_best_moves(Bot* bot, const taikai_turn* turn, taikai_move* best) {
    best[0] = deepen(bot, turn);
    return 1;
}

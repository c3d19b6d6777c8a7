/* An evaluation and its search: alpha-beta, one ply deeper at a time until it reaches `depth` or must stop. */
#include <time.h>

#include "bot.h"

enum { INFINITE = 1000000 };

const uint32_t bot_kind = TAIKAI_KIND_SEARCH;
const int bot_uses_chance = 1;

typedef struct Search {
    const Bot* bot;
    const taikai_turn* turn;
    int64_t deadline_us;
} Search;

/* How good a position with `move_count` moves is for the side to move. This is the first thing to improve:
 * rules->owner() tells who holds a cell. */
static int evaluate(const taikai_rules* rules, const Position* position, uint32_t move_count) {
    return move_count == 0 ? 1000 * rules->final_score(position) : (int)move_count;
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

/* The value for the side to move. It is worthless once should_stop() is true. */
static int search(const Search* s, const Position* position, int depth, int alpha, int beta) {
    ++s->turn->work->nodes;
    taikai_move moves[MOST_MOVES];
    const uint32_t count = s->bot->rules->legal_moves(position, moves);
    if (depth == 0 || count == 0) return evaluate(s->bot->rules, position, count);
    for (uint32_t i = 0; i < count && !should_stop(s); ++i) {
        if (alpha >= beta) { /* the opponent will avoid this position, so its other moves do not matter */
            ++s->turn->work->cutoffs;
            if (i == 1) ++s->turn->work->first_move_cutoffs;
            break;
        }
        const Position next = after(s->bot, position, moves[i]);
        const int value = -search(s, &next, depth - 1, -beta, -alpha);
        if (value > alpha) alpha = value;
    }
    return alpha;
}

static taikai_move deepen(Bot* bot, const taikai_turn* turn) {
    const Search s = {bot, turn, now_us() + turn->time_us};
    const uint32_t first = random_below(bot, turn->legal_count); /* so that equal moves take turns */
    taikai_move chosen = turn->legal[first];
    for (int depth = 1; depth <= bot->depth; ++depth) {
        const uint64_t earlier_nodes = turn->work->nodes++;
        taikai_move best = chosen;
        int alpha = -INFINITE;
        for (uint32_t i = 0; i < turn->legal_count; ++i) {
            const taikai_move move = turn->legal[(first + i) % turn->legal_count];
            const Position next = after(bot, turn->position, move);
            const int value = -search(&s, &next, depth - 1, -INFINITE, -alpha);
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

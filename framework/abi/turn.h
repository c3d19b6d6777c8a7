/* What the host hands an AI for one move, and where the AI reports its work. */
#ifndef TAIKAI_ABI_TURN_H
#define TAIKAI_ABI_TURN_H

#include <taikai/abi/rules.h>

enum {
    TAIKAI_FAILED = -1,      /* returned in place of a move, with the cause in `error` */
    TAIKAI_ERROR_SIZE = 512, /* bytes in every `error` buffer, the final NUL included */
    TAIKAI_MAX_COUNTERS = 16,
    TAIKAI_MAX_PLY = 128
};

/* Bits of taikai_work.flags. */
enum {
    TAIKAI_HAS_VALUE = 1, /* `value` is set */
    TAIKAI_SOLVED = 2,    /* `value` is the result of perfect play, not an estimate */
    TAIKAI_TO_END = 4,    /* the search had no depth limit, so its full tree reaches the end of the game */
    TAIKAI_MINIMAX = 8    /* `value` is what plain minimax gives at this depth with this evaluation */
};

/* Zero at the start of a turn. Add to the counters, and set the rest if it applies. */
typedef struct taikai_work {
    uint32_t size;
    uint32_t flags;
    uint64_t nodes;              /* entries into the search: root, leaves, table hits, re-searches */
    uint64_t cutoffs;            /* nodes that stopped with a move unsearched */
    uint64_t first_move_cutoffs; /* those that stopped after their first move */
    uint64_t skipped_moves;      /* the moves left unsearched */
    uint64_t table_hits;
    uint64_t evaluations;
    uint64_t playouts;
    uint64_t visited;                       /* nodes of the last finished round of deepening; 0 means `nodes` */
    uint64_t depth;                         /* plies of the last finished round; 0 if the AI has no such thing */
    double value;                           /* for the side to move */
    uint64_t counters[TAIKAI_MAX_COUNTERS]; /* the AI's own, in the order it declared them */
} taikai_work;

/* The host owns everything here, and it is valid only during the call. The game is not over, and
 * the side to move has a real move: the host makes forced passes itself. */
typedef struct taikai_turn {
    uint32_t size;
    uint32_t legal_count;
    const taikai_move* legal; /* in the game's fixed order */
    const void* position;
    const taikai_move* history; /* passes included; since the given board if the game began from one */
    uint64_t history_count;
    int64_t time_us;      /* the budget for this move; 0 means no limit */
    int64_t clock_us;     /* under a game clock, all the time left (time_us is a fair share of it); else 0 */
    int64_t increment_us; /* added to the clock after each move */
    uint64_t node_limit;  /* 0 means no limit */
    const uint32_t* stop; /* set by another thread: read it with taikai_should_stop() */
    taikai_work* work;
    uint64_t* nodes_by_ply; /* NULL, or TAIKAI_MAX_PLY counters to add to, the root's first */
    char* error;
    const void* start; /* the position from which `history` was played, or NULL if that is not known */
    int32_t side;      /* the one to move: 0 or 1 */
    /* NULL unless moves are being recorded. Then it has a NaN for each of `legal`, which the AI may replace with the
     * move's score, if choosing has given it one. */
    double* scores;
} taikai_turn;

/* Nonzero once the host wants a move at once. */
static inline uint32_t taikai_should_stop(const taikai_turn* turn) {
    return __atomic_load_n(turn->stop, __ATOMIC_RELAXED);
}

#endif

/* Optional abilities, which the host asks an instance for by name. A name never changes its meaning. */
#ifndef TAIKAI_ABI_EXTENSIONS_H
#define TAIKAI_ABI_EXTENSIONS_H

#include <taikai/abi/turn.h>

/* How good each move is for the side to move, on the AI's own scale. Table: taikai_move_numbers. */
#define TAIKAI_SCORES "taikai.scores/1"
/* The chance that choose() plays each move, over all seeds. Table: taikai_move_numbers. */
#define TAIKAI_PROBABILITIES "taikai.probabilities/1"
/* choose(), telling each step of the search. Table: taikai_trace. */
#define TAIKAI_TRACE "taikai.trace/1"

typedef struct taikai_move_numbers {
    uint32_t size;
    /* Writes a number for each of turn->legal and returns 1. Returns 0 if it has none to give here,
     * or TAIKAI_FAILED. */
    int32_t (*get)(void* self, const taikai_turn* turn, double* numbers);
} taikai_move_numbers;

/* Each node gives ENTER, then CHILD and UPDATE after each search of a child, then DONE. UPDATE is left out while no
 * move has a value. A CHILD that follows no DONE gives a move a value without a search. */
enum {
    TAIKAI_STEP_ROUND = 0,  /* a search from the root begins: the only one, a deeper one, or a pass of MTD(f) */
    TAIKAI_STEP_ENTER = 1,  /* `move` led here (-1 at the root) */
    TAIKAI_STEP_CHILD = 2,  /* `move` came back with `value`; the window is not yet updated */
    TAIKAI_STEP_UPDATE = 3, /* `value` is the best so far, reached by `move`; the window is updated */
    TAIKAI_STEP_DONE = 4    /* the node returns `value`; legal moves that had no CHILD step were pruned */
};

/* Bits of taikai_step.flags. */
enum {
    TAIKAI_STEP_LEAF = 1,
    TAIKAI_STEP_TABLE_HIT = 2,
    TAIKAI_STEP_CUTOFF = 4,
    TAIKAI_STEP_RESEARCH = 8,
    TAIKAI_STEP_REDUCED = 16, /* the node is searched less deeply than its parent's depth calls for */
    /* The node's window is a guess: at the root an aspiration window, and with REDUCED a probe of ProbCut. */
    TAIKAI_STEP_GUESSED = 32
};

/* Numbers are for the side to move at this node. An open end of the window is an infinity. */
typedef struct taikai_step {
    uint32_t size;
    uint32_t phase;
    uint32_t flags;
    uint32_t ply;  /* 0 at the root */
    int32_t depth; /* plies still to search; -1 means to the end */
    taikai_move move;
    double alpha;
    double beta;
    double value;
} taikai_step;

typedef struct taikai_step_sink {
    uint32_t size;
    void* host;
    /* A host that has seen enough raises the turn's stop flag. */
    void (*step)(void* host, const taikai_step* step);
} taikai_step_sink;

typedef struct taikai_trace {
    uint32_t size;
    taikai_move (*choose)(void* self, const taikai_turn* turn, const taikai_step_sink* sink);
} taikai_trace;

#endif

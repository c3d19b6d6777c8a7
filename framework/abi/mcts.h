/* An optional ability, like those of extensions.h: choose(), telling each step of a Monte Carlo tree search. */
#ifndef TAIKAI_ABI_MCTS_H
#define TAIKAI_ABI_MCTS_H

#include <taikai/abi/turn.h>

/* Table: taikai_mcts_trace. */
#define TAIKAI_MCTS_TRACE "taikai.mcts-trace/1"

/* An iteration starts at the root. It gives a DESCEND for each move of its path, each after a WEIGH for every move
 * that was compared there; then one RESULT; then an UPDATE for each node of the path, the root included. */
enum {
    TAIKAI_MCTS_WEIGH = 0,   /* `move` has the mean `value`, a `bonus` and their `sum`; minus infinity rules it out */
    TAIKAI_MCTS_DESCEND = 1, /* the path goes on with `move`; its first time adds a node to the tree */
    TAIKAI_MCTS_RESULT = 2,  /* the game from the end of the path gave `value` */
    TAIKAI_MCTS_UPDATE = 3,  /* the path's node at `ply` now has `visits` and the mean `value` */
    TAIKAI_MCTS_SPENT = 4    /* the last step, if time or nodes ran out; it may come within an iteration */
};

/* Bits of taikai_mcts_step.flags. */
enum {
    TAIKAI_MCTS_UCB1 = 1,       /* DESCEND: each bonus was exploration * sqrt(ln(parent's visits) / visits) */
    TAIKAI_MCTS_KNOWN = 2,      /* RESULT: it was certain, so nothing was played out */
    TAIKAI_MCTS_PROVEN_WIN = 4, /* UPDATE: what perfect play gives from this node */
    TAIKAI_MCTS_PROVEN_DRAW = 8,
    TAIKAI_MCTS_PROVEN_LOSS = 16
};

/* A value is in points: 1 for a win, 0.5 for a draw and 0 for a loss. Values and proofs are for the player whose
 * move led to the node, and at the root for the player who is not to move. */
typedef struct taikai_mcts_step {
    uint32_t size;
    uint32_t kind;
    uint32_t flags;
    uint32_t ply; /* 0 at the root */
    taikai_move move;
    uint32_t visits;
    double value;
    double bonus;
    double sum;
    double exploration;
} taikai_mcts_step;

typedef struct taikai_mcts_sink {
    uint32_t size;
    void* host;
    /* A host that has seen enough raises the turn's stop flag. */
    void (*step)(void* host, const taikai_mcts_step* step);
} taikai_mcts_sink;

typedef struct taikai_mcts_trace {
    uint32_t size;
    taikai_move (*choose)(void* self, const taikai_turn* turn, const taikai_mcts_sink* sink);
} taikai_mcts_trace;

#endif

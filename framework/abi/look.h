/* How a game looks. It is data alone: the terminal, the drawing of a tree and the pages do the drawing. */
#ifndef TAIKAI_ABI_LOOK_H
#define TAIKAI_ABI_LOOK_H

#include <stdint.h>

enum {
    TAIKAI_MAX_BOARD_SIDE = 26, /* columns have one letter each */
    TAIKAI_MAX_PLACES = 256,
    TAIKAI_MAX_PIECES = 52, /* kinds of piece, which have one letter each */
    TAIKAI_NO_PIECE = -1
};

enum {
    TAIKAI_LAYOUT_SQUARES = 0,       /* a coloured board, ruled into cells */
    TAIKAI_LAYOUT_LINES = 1,         /* lines on the page itself, as on paper */
    TAIKAI_LAYOUT_HOLES = 2,         /* a coloured frame with a round hole for each cell */
    TAIKAI_LAYOUT_CHECKERED = 3,     /* squares of two colours; a1, at the top left, has the ground's */
    TAIKAI_LAYOUT_INTERSECTIONS = 4, /* pieces stand where the lines cross */
    TAIKAI_LAYOUT_HEXAGONS = 5,      /* each row lies half a cell to the right of the one above */
    TAIKAI_LAYOUT_PLACES = 6         /* no grid: the only cells are the places, on a ground of width by height */
};

enum {
    TAIKAI_SHAPE_DISC = 0,
    TAIKAI_SHAPE_RING = 1,
    TAIKAI_SHAPE_CROSS = 2,
    TAIKAI_SHAPE_KING = 3,  /* a disc with a crown */
    TAIKAI_SHAPE_TILE = 4,  /* a wedge that points up for the first player; the second's is upside down */
    TAIKAI_SHAPE_LABEL = 5, /* its label alone, large, as for a chess figure */
    TAIKAI_SHAPE_SEEDS = 6  /* as many small beads as the cell's count */
};

/* 0xRRGGBB in each of the pages' themes. With 0 in both, the host chooses. */
typedef struct taikai_colour {
    uint32_t light;
    uint32_t dark;
} taikai_colour;

typedef struct taikai_side_look {
    const char* name; /* as in "Black to move"; if NULL, the host chooses all of this struct */
    uint32_t shape;   /* of its pieces, if the game declares none */
    taikai_colour colour;
    taikai_colour last_move; /* the dot on the disc that was played last */
    uint32_t outlined;       /* 1 for a colour that would be lost against the page */
} taikai_side_look;

/* A kind of piece. */
typedef struct taikai_piece {
    char letter;  /* in a board's text: a to z or A to Z, and its own */
    int32_t side; /* 0 or 1, or -1 for a piece that is nobody's */
    uint32_t shape;
    const char* name;  /* such as "king", or NULL */
    const char* label; /* one or two characters to draw on it, or NULL */
    taikai_colour label_colour;
} taikai_piece;

/* A cell outside the grid: a pit, a store, or room for one kind of piece in a hand. Lengths are in cells, from the
 * board's top left corner, so the centre of a1 is (0.5, 0.5). A place may lie beside the board. */
typedef struct taikai_place {
    const char* name;
    int32_t side; /* whose it is, or -1 */
    double x;     /* of its centre */
    double y;
    double width;
    double height;
} taikai_place;

/* Cells are numbered row by row from the top left, and the places follow. */
typedef struct taikai_look {
    uint32_t size;
    uint32_t layout;
    uint32_t width;
    uint32_t height;
    uint32_t coloured_edges; /* 1 if the top and bottom edges are the first player's, and the others the second's */
    taikai_colour ground;
    taikai_colour grid; /* the lines, the dark squares of a checkered board, and the places of TAIKAI_LAYOUT_PLACES */
    taikai_colour last_cell;
    taikai_colour legal_move;
    taikai_side_look sides[2];
    uint32_t piece_count; /* with none, piece 0 is the first player's and piece 1 the second's */
    const taikai_piece* pieces;
    uint32_t place_count;
    const taikai_place* places;
    const char* const* cell_names; /* one for each cell of the grid, which may be empty; NULL means a1, b1, ... */
} taikai_look;

/* What a cell holds. */
typedef struct taikai_cell {
    int32_t piece; /* an index into the look's pieces, or TAIKAI_NO_PIECE */
    int32_t count; /* how many of them; at least 1 unless there is no piece */
} taikai_cell;

#endif

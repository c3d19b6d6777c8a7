/* The parameters that an AI or a game declares, and the values that it gets. */
#ifndef TAIKAI_ABI_PARAMS_H
#define TAIKAI_ABI_PARAMS_H

#include <stdint.h>

enum {
    TAIKAI_PARAM_INTEGER = 0, /* or one of `choices`, if there are any */
    TAIKAI_PARAM_REAL = 1,
    TAIKAI_PARAM_BOOLEAN = 2,
    TAIKAI_PARAM_CHOICE = 3,
    TAIKAI_PARAM_CHOICES = 4, /* one or more of `choices`, joined by + */
    TAIKAI_PARAM_BYTES = 5,   /* such as 16MiB */
    TAIKAI_PARAM_TEXT = 6,
    TAIKAI_PARAM_FILE = 7 /* arrives as an absolute path; editing the file replays the AI's games */
};

/* What a parameter is for. The host goes by this when it sets a parameter or compares two searches. */
enum {
    TAIKAI_ROLE_UNSTATED = 0, /* the name decides, as in release 1: see sdk/implied_roles.hpp */
    TAIKAI_ROLE_OTHER = 1,    /* none of the rest, so it may change a search's value */
    TAIKAI_ROLE_DEPTH = 2,    /* the plies to search: an integer, or `end` if that is among its choices */
    TAIKAI_ROLE_EFFORT = 3,   /* changes the work, or which best move is played, but never the value */
    /* The scale of finished games. Searches to the end agree on the value if this has the same text. */
    TAIKAI_ROLE_SCORING = 4,
    TAIKAI_ROLE_SHARED_EVALUATION = 5, /* each choice is the same evaluation in all AIs of the library */
    TAIKAI_ROLE_PROOF_LIMIT = 6,       /* a solver gives up a proof beyond this number */
    TAIKAI_ROLE_SHORTCUT = 7           /* saves work but may be wrong, unless it is false or its first choice */
};

typedef struct taikai_param {
    uint32_t size; /* the same in every element of an array */
    uint32_t type;
    const char* name;
    const char* default_value; /* NULL if the AI decides by itself */
    const char* help;
    const char* choices; /* separated by spaces, or NULL */
    double min;          /* no range is checked if min == max */
    double max;
    uint32_t role;
} taikai_param;

/* A parameter's value, already checked against its declaration. */
typedef struct taikai_setting {
    const char* text; /* NULL if it was not given and has no default */
    double number;    /* of a number or size; 0 or 1 for a boolean */
    uint64_t given;   /* 1 if the user set it */
} taikai_setting;

#endif

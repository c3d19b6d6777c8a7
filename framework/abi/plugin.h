/* Taikai's plugin interface. A plugin is a shared library that exports taikai_plugin_entry.
 *
 * Every struct starts with its size as its writer compiled it. Later versions only append fields, so
 * a plugin keeps working with every later host. No exception may cross this boundary. Text is UTF-8. */
#ifndef TAIKAI_ABI_PLUGIN_H
#define TAIKAI_ABI_PLUGIN_H

#include <taikai/abi/turn.h>

enum { TAIKAI_ABI_VERSION = 1 };

enum { TAIKAI_KIND_RANDOM = 0, TAIKAI_KIND_RULE = 1, TAIKAI_KIND_SEARCH = 2 };

/* Bits of taikai_ai.flags. */
enum {
    TAIKAI_DETERMINISTIC = 1, /* without a clock, the same seed gives the same moves */
    TAIKAI_THREAD_SAFE = 2,   /* instances share nothing; otherwise each gets a process of its own */
    /* Its solved values are on the scale of position files. With every TAIKAI_ROLE_PROOF_LIMIT at its maximum,
     * it solves any position and gives exact TAIKAI_SCORES, so the host may take it for perfect play. */
    TAIKAI_SOLVER = 4,
    TAIKAI_SUGGESTED = 8, /* the lab starts with it, unless the user brought an AI */
    TAIKAI_UNPRUNED = 16  /* it searches the full tree, so the lab shows it beside other searches */
};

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
    TAIKAI_ROLE_PROOF_LIMIT = 6        /* a solver gives up a proof beyond this number */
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

/* Valid only during create(), except `rules`. */
typedef struct taikai_setup {
    uint32_t size;
    uint32_t setting_count;
    const taikai_setting* settings; /* one for each declared parameter, in that order */
    const taikai_rules* rules;
    char* error;
} taikai_setup;

/* One player. It is reused for many games, and only one thread at a time calls it. */
typedef struct taikai_instance {
    uint32_t size; /* set by the host, which zeroes the rest */
    void* self;
    /* Forgets everything learnt so far, in constant time. The seed has 53 bits. */
    void (*new_game)(void* self, uint64_t seed);
    /* Returns one of turn->legal, or TAIKAI_FAILED. */
    taikai_move (*choose)(void* self, const taikai_turn* turn);
    void (*destroy)(void* self);
    /* May be NULL. Returns the static table of an ability in extensions.h, or NULL. */
    const void* (*extension)(void* self, const char* name);
} taikai_instance;

/* The plugin owns this and all it points to, for as long as it is loaded. */
typedef struct taikai_ai {
    uint32_t size;
    uint32_t kind;
    uint32_t flags;
    uint32_t param_count;
    const taikai_param* params;
    const char* name;
    const char* aliases; /* separated by spaces, or NULL; so are the next two */
    const char* games;   /* NULL means every game, present and future */
    const char* counters;
    const char* description;
    /* Fills `instance` and returns 1, or writes setup->error and returns 0. Any thread may call it. */
    int32_t (*create)(const struct taikai_ai* ai, const taikai_setup* setup, taikai_instance* instance);
    const void* context; /* the plugin's own; the host never reads it */
} taikai_ai;

typedef struct taikai_plugin {
    uint32_t abi_version; /* TAIKAI_ABI_VERSION */
    uint32_t size;
    uint32_t ai_count;
    const taikai_ai* const* ais;
} taikai_plugin;

#ifdef __cplusplus
extern "C"
#endif
    __attribute__((visibility("default"))) const taikai_plugin*
    taikai_plugin_entry(void);

#endif

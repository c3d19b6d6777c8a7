/* Taikai's plugin interface. A plugin is a shared library that exports taikai_plugin_entry.
 *
 * Every struct starts with its size as its writer compiled it. Later versions only append fields, so
 * a plugin keeps working with every later host. No exception may cross this boundary. Text is UTF-8. */
#ifndef TAIKAI_ABI_PLUGIN_H
#define TAIKAI_ABI_PLUGIN_H

#include <taikai/abi/game.h>
#include <taikai/abi/params.h>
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
    TAIKAI_UNPRUNED = 16, /* it searches the full tree, so the lab shows it beside other searches */
    /* It goes by taikai_setup.game, and so copes with extra turns, repetition and any size. Without this, it is
     * offered a plugin's game only if `games` is NULL and that game is like the built-in ones: see rules.h. */
    TAIKAI_ANY_GAME = 32,
    TAIKAI_JUDGE = 64 /* it values a position with no knowledge of the game, so `book` asks a bundled one by default */
};

/* Valid only during create(), except `rules` and `game`. */
typedef struct taikai_setup {
    uint32_t size;
    uint32_t setting_count;
    const taikai_setting* settings; /* one for each declared parameter, in that order */
    const taikai_rules* rules;
    char* error;
    const taikai_game_rules* game; /* the same game as `rules`, in full */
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
    const char* aliases;  /* separated by spaces, or NULL; so are the next two */
    const char* games;    /* names without parameters; NULL means every game that it copes with */
    const char* counters; /* one whose name ends in ? is shown, without that, only once it is above 0 */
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
    uint32_t game_count;
    const taikai_game* const* games;
} taikai_plugin;

#ifdef __cplusplus
extern "C"
#endif
    __attribute__((visibility("default"))) const taikai_plugin*
    taikai_plugin_entry(void);

#endif

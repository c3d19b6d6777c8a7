/* Declares the AI to Taikai: its name, its parameters, and how to make a player of it. */
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <taikai/abi/extensions.h>

#include "bot.h"

static void new_game(void* self, uint64_t seed) { ((Bot*)self)->random = seed; }

static taikai_move choose(void* self, const taikai_turn* turn) {
    taikai_move best[TAIKAI_MAX_MOVES];
    const uint32_t count = bot_best_moves(self, turn, best);
    return best[random_below(self, count)];
}

/* The chance of each legal move, for `taikai exact`. There is none to give if the bot used chance itself. */
static int32_t probabilities(void* self, const taikai_turn* turn, double* chances) {
    if (bot_uses_chance) return 0;
    Bot* bot = self;
    const uint64_t unused = bot->random;
    taikai_move best[TAIKAI_MAX_MOVES];
    const uint32_t count = bot_best_moves(bot, turn, best);
    for (uint32_t i = 0; i < turn->legal_count; ++i) {
        chances[i] = 0;
        for (uint32_t j = 0; j < count; ++j) chances[i] += best[j] == turn->legal[i] ? 1.0 / count : 0;
    }
    return bot->random == unused;
}

static const void* extension(void* self, const char* name) {
    static const taikai_move_numbers table = {sizeof(taikai_move_numbers), probabilities};
    (void)self;
    return strcmp(name, TAIKAI_PROBABILITIES) == 0 ? &table : NULL;
}

static int32_t create(const taikai_ai* ai, const taikai_setup* setup, taikai_instance* instance) {
    const int has_game = setup->size > offsetof(taikai_setup, game);
    Bot* bot = has_game ? calloc(1, sizeof(Bot)) : NULL;
    if (bot == NULL) {
        snprintf(setup->error, TAIKAI_ERROR_SIZE, "%s needs %s", ai->name, has_game ? "more memory" : "a newer Taikai");
        return 0;
    }
    bot->game = setup->game;
    if (setup->setting_count > 0 && setup->settings[0].given) bot->depth = (int)setup->settings[0].number;
    instance->self = bot;
    instance->new_game = new_game;
    instance->choose = choose;
    instance->destroy = free;
    instance->extension = extension;
    return 1;
}

const taikai_plugin* taikai_plugin_entry(void) {
    static const taikai_param params[] = {{sizeof(taikai_param), TAIKAI_PARAM_INTEGER, "depth", NULL,
                                           "Plies to look ahead. Default: 4, or 2 among many moves", NULL, 1, 64,
                                           TAIKAI_ROLE_DEPTH}};
    static taikai_ai ai = {.size = sizeof(taikai_ai),
                           .flags = TAIKAI_DETERMINISTIC | TAIKAI_THREAD_SAFE | TAIKAI_ANY_GAME,
                           .params = params,
                           .name = "@name@",
                           .description = "An AI in C that plays every game",
                           .create = create};
    static const taikai_ai* const ais[] = {&ai};
    static const taikai_plugin plugin = {TAIKAI_ABI_VERSION, sizeof(taikai_plugin), 1, ais, 0, NULL};
    ai.kind = bot_kind;
    ai.param_count = bot_kind == TAIKAI_KIND_SEARCH ? sizeof params / sizeof params[0] : 0;
    return &plugin;
}

/* Declares the AI to Taikai: its name, its parameters, and how to make a player of it. */
#include <stdio.h>
#include <stdlib.h>

#include "bot.h"

static void new_game(void* self, uint64_t seed) { ((Bot*)self)->random = seed; }

static taikai_move choose(void* self, const taikai_turn* turn) { return bot_choose(self, turn); }

static int32_t create(const taikai_ai* ai, const taikai_setup* setup, taikai_instance* instance) {
    const int fits = setup->rules->position_size <= sizeof(Position) && setup->rules->max_moves <= MOST_MOVES;
    Bot* bot = fits ? calloc(1, sizeof(Bot)) : NULL;
    if (bot == NULL) {
        snprintf(setup->error, TAIKAI_ERROR_SIZE, "%s has no room for %s", ai->name, setup->rules->name);
        return 0;
    }
    bot->rules = setup->rules;
    if (setup->setting_count > 0) bot->depth = (int)setup->settings[0].number;
    instance->self = bot;
    instance->new_game = new_game;
    instance->choose = choose;
    instance->destroy = free;
    return 1;
}

const taikai_plugin* taikai_plugin_entry(void) {
    static const taikai_param params[] = {
        {sizeof(taikai_param), TAIKAI_PARAM_INTEGER, "depth", "4", "Plies to look ahead", NULL, 1, 64}};
    static taikai_ai ai = {.size = sizeof(taikai_ai),
                           .flags = TAIKAI_DETERMINISTIC | TAIKAI_THREAD_SAFE,
                           .params = params,
                           .name = "@name@",
                           .description = "An AI in C that plays every game",
                           .create = create};
    static const taikai_ai* const ais[] = {&ai};
    static const taikai_plugin plugin = {TAIKAI_ABI_VERSION, sizeof(taikai_plugin), 1, ais};
    ai.kind = bot_kind;
    ai.param_count = bot_kind == TAIKAI_KIND_SEARCH ? sizeof params / sizeof params[0] : 0;
    return &plugin;
}

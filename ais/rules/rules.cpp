// The AIs that follow rules instead of searching.
#include "ladder.hpp"
#include "othello.hpp"

using namespace taikai;
using namespace taikai::rules;

TAIKAI_EXPORT(
    ai<FirstOf<TakeCenter>>({.name = "center", .aliases = "ai3", .description = "The center, else any move"}),
    ai<FirstOf<TakeCenter, TakeCorner>>(
        {.name = "center-corner", .aliases = "ai4", .description = "The center, else a corner"}),
    ai<FirstOf<Win>>({.name = "win", .aliases = "ai5", .description = "Wins at once if it can"}),
    ai<FirstOf<Win, Block>>({.name = "win-block", .aliases = "ai6", .description = "Wins at once, else blocks a win"}),
    ai<FirstOf<TakeCenter, Win, Block>>(
        {.name = "center-win-block", .aliases = "ai7", .description = "The center, else as win-block"}),

    rung<safe>("safe", "ai6s", "Wins at once, else leaves the opponent no win"),
    rung<center_safe>("center-safe", "ai7s", "The center, else as safe"),
    rung<threat>("threat", "ai8s", "As center-safe, and makes threats"),
    rung<rules::fork>("fork", "ai9s", "As threat, and prefers two threats at once"),
    rung<lines>("lines", "ai10s", "As fork, and keeps many lines open"),
    rung<shape>("shape", "ai11s", "As lines, and spoils the opponent's lines", shape_weights),
    rung<unbeaten>("unbeaten", "ai12s", "As shape, and knows the corner trap; never loses", weight_params.size()),
    rung<stubborn>("stubborn", "ai13s", "As unbeaten, and blocks what it can when lost", weight_params.size()),
    rung<expert>("expert", "ai14s", "As stubborn, and keeps its shape even when lost", weight_params.size()),

    ai<Greedy>({.name = "greedy", .description = "Flips the most discs"}),
    ai<Corners>({.name = "corners", .description = "Takes corners, and keeps away from empty ones"}),
    ai<Mobility>({.name = "mobility", .description = "Leaves the opponent the fewest replies"}),
    ai<SquareWeights>({.name = "weights",
                       .description = "Plays the square with the highest value in a table",
                       .params = {param::file("file", "Eight rows of eight numbers. Default: a built-in table")}}))

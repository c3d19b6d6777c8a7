// Every key that a config may hold. A test keeps configs/taikai.schema.json and docs/config.md in step with these.
#pragma once

#include <taikai/config/node.hpp>

namespace taikai {

inline const yaml::Names config_keys = {
    "name",   "game",       "format",           "games",  "seed", "threads", "openings", "keep_games", "plugin_paths",
    "limits", "max_faults", "on_start_failure", "anchor", "sprt", "players", "compare",  "record",     "tune",
    "rounds", "sandbox"};
inline const yaml::Names player_keys = {
    "name",      "ai",   "params", "sweep", "plugin",  "each",   "isolate", "command",     "protocol", "send_passes",
    "send_time", "init", "cwd",    "env",   "depends", "limits", "sandbox", "submissions", "student",  "main"};
inline const yaml::Names limits_keys = {"move_time", "clock",         "increment", "margin", "nodes",
                                        "timeout",   "start_timeout", "memory",    "timer",  "build_timeout"};
inline const yaml::Names openings_keys = {"random_plies", "file", "plies"};
inline const yaml::Names sprt_keys = {"elo0", "elo1", "alpha", "beta", "model"};
inline const yaml::Names tune_keys = {"player", "params", "games", "match_games", "parallel"};
inline const yaml::Names tuned_param_keys = {"min", "max", "start", "step", "integer"};
inline const yaml::Names compare_keys = {"game",      "ai",    "moves",   "board",    "positions", "random",
                                         "plies",     "seed",  "depths",  "baseline", "by_ply",    "totals",
                                         "move_time", "nodes", "timeout", "threads",  "format"};

}  // namespace taikai

// What a config asks of `compare`: its options stand under `compare:`, with the names of the flags.
#pragma once

#include <taikai/config/config.hpp>

namespace taikai {

struct OptionText {
    std::string value;  // as it would be typed after the flag
    std::string place;  // where the user wrote it, for errors
};

struct CompareConfig {
    std::string name;
    Position game;                                    // from `compare: game`, or else `game`
    std::vector<std::filesystem::path> plugin_paths;  // absolute
    // Those that `compare: ai` lists (a name may be one of `players`), or else all of `players`. Never empty.
    std::vector<PlayerSpec> players;
    // The options that are set, by flag: moves, board, positions, random, plies, seed, depths, baseline, by-ply,
    // totals, threads, format. The caller parses them as it does the flags. `positions` is an absolute path, a
    // switch is present only if true, and a list (moves, depths) is joined with commas. Budgets are in `players`.
    std::map<std::string, OptionText> options;
    std::vector<std::string> warnings;
};

// Throws InputError with the place and the cause.
CompareConfig load_compare_config(const std::filesystem::path& given,
                                  const std::vector<std::filesystem::path>& more_plugin_paths = {});

}  // namespace taikai

// A tuning as the user asked for it. What the player declares is not yet known.
#pragma once

#include <taikai/config/config.hpp>

namespace taikai {

struct TunedParamSpec {
    std::string name;
    std::string place;
    std::optional<double> min{};
    std::optional<double> max{};
    std::optional<double> start{};
    std::optional<double> step{};
    std::optional<bool> is_integer{};
    bool has_only_whole_numbers = true;  // as they were written, so 1.0 is none
};

struct TuneConfig {
    Config config;  // with the tuned player alone
    std::vector<TunedParamSpec> params;
    std::uint64_t games = 0;
    std::uint64_t match_games = 0;
    std::uint64_t parallel = 32;  // steps that may be under way at once
};

// By flag, without its dashes: player, games, match-games and parallel. Each `--param` is NAME or NAME=MIN..MAX.
struct TuneFlags {
    std::map<std::string, std::string> values;
    std::vector<std::string> params;
};

// With an empty path, the flags alone make it. Throws InputError with the place and the cause.
TuneConfig load_tune_config(const std::filesystem::path& given, const ConfigFlags& flags, const TuneFlags& own_flags);

}  // namespace taikai

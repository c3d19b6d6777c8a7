// What `play` and `engine` share: one AI, with a budget and a seed.
#pragma once

#include <random>

#include <taikai/input/scalars.hpp>

#include "options.hpp"

namespace taikai::cli {

inline std::vector<Option> one_ai_options(std::vector<Option> own) {
    own.insert(own.begin(), {option::game(), option::ai(false)});
    own.insert(own.end(), {{"move-time", "TIME", "the most that the AI may think for a move, such as 500ms"},
                           {"seed", "S", "for the AI's random choices; default: a new one each time"},
                           option::config,
                           option::plugin_path});
    return own;
}

inline Entrant read_one_ai(const Arguments& arguments, const Position& game) {
    Entrant entrant = read_entrants(arguments, game).front();
    if (arguments.has("move-time")) entrant.spec.limits.move_time = read_positive_time(arguments, "move-time");
    return entrant;
}

// Someone who has not chosen a seed wants a different game each time.
inline std::uint64_t read_ai_seed(const Arguments& arguments) {
    constexpr std::uint64_t short_enough_to_type = 1'000'000'000;
    if (arguments.has("seed")) return parse_unsigned(arguments.required("seed"), "--seed");
    return std::random_device()() % short_enough_to_type;
}

}  // namespace taikai::cli

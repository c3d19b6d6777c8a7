// What names mean where nothing is declared. Release 1 had no roles or flags for these things, and an engine
// declares no parameters at all. This is the only place where the host goes by such a name.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include <taikai/abi/plugin.h>

namespace taikai::implied {

// An engine that speaks JSON lines is trusted to read this parameter.
inline constexpr std::string_view depth_name = "depth";

constexpr std::uint32_t ai_flags(std::string_view name) { return name == "solver" ? TAIKAI_SOLVER : 0; }

// `choices` are the words that the parameter takes.
template <class Words>
std::uint32_t param_role(std::string_view name, const Words& choices) {
    constexpr std::array<std::string_view, 8> only_effort{"algorithm", "deepening", "table",  "table_size",
                                                          "symmetry",  "order",     "window", "ties"};
    if (name == depth_name) return TAIKAI_ROLE_DEPTH;
    if (name == "scoring") return TAIKAI_ROLE_SCORING;
    if (name == "eval" && std::ranges::count(choices, "own") == 0) return TAIKAI_ROLE_SHARED_EVALUATION;
    return std::ranges::count(only_effort, name) > 0 ? TAIKAI_ROLE_EFFORT : TAIKAI_ROLE_OTHER;
}

}  // namespace taikai::implied

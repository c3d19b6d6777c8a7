// Turns what the user asks of `compare` into the searches to make.
#pragma once

#include <taikai/analysis/compare.hpp>

namespace taikai {

struct CompareRequest {
    std::optional<std::string> name;
    Position game;
    PositionSet set;
    std::vector<Entrant> entrants;
    std::vector<int> depths;   // for each entrant that takes one, in turn; may be empty
    std::string depths_place;  // where the user wrote them, for errors
    std::optional<std::string> baseline;
    bool by_ply = false;
    std::uint64_t seed = 1;
};

// It starts each AI once. Throws InputError, and adds to `warnings`.
ComparePlan plan_comparison(CompareRequest request, std::vector<std::string>& warnings);

// The same player with another depth. It must have a depth_param(). Throws InputError for `place`.
Entrant at_depth(const Entrant& entrant, int depth, const std::string& place);

}  // namespace taikai

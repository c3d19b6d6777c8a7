// The steps of a search, as the jsonl protocol tells them. A move's name depends on the position, so both
// directions follow the search down the tree.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <taikai/abi/extensions.h>
#include <taikai/games/position.hpp>

namespace taikai {

class StepWriter {
public:
    explicit StepWriter(const Position& root) : path_{root} {}
    // For a search that can be trusted.
    std::string json_of(const taikai_step& step);

private:
    std::vector<Position> path_;
};

class StepReader {
public:
    explicit StepReader(const Position& root) : path_{root} {}
    // Throws PlayerFault.
    taikai_step read(const nlohmann::json& told);

private:
    std::vector<Position> path_;
};

}  // namespace taikai

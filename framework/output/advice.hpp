// Sentences that more than one command prints.
#pragma once

#include <fmt/format.h>

#include <taikai/base/text.hpp>

namespace taikai {

inline std::string advice_on_missing_depth(const std::vector<std::string>& scripts) {
    return fmt::format(
        "{} {} no depth, so pruning is not measured. In Python, mark the search with @taikai.traced, or "
        "set turn.report[\"depth\"].",
        fmt::join(scripts, ", "), scripts.size() == 1 ? "reports" : "report");
}

}  // namespace taikai

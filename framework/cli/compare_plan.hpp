#pragma once

#include <taikai/analysis/compare.hpp>

#include "analysis_options.hpp"

namespace taikai::cli {

// `config` is empty without a CONFIG. Throws InputError, and adds to `warnings`.
ComparePlan read_compare_plan(const Arguments& arguments, const Choices& choices, const CompareConfig& config,
                              std::vector<std::string>& warnings);

}  // namespace taikai::cli

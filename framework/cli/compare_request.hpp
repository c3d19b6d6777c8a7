#pragma once

#include <taikai/analysis/compare_plan.hpp>

#include "analysis_options.hpp"

namespace taikai::cli {

// `config` is empty without a CONFIG. Throws InputError.
CompareRequest read_compare_request(const Arguments& arguments, const Choices& choices, const CompareConfig& config);

}  // namespace taikai::cli

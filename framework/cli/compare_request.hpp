#pragma once

#include <taikai/analysis/compare_plan.hpp>

#include "analysis_options.hpp"

namespace taikai::cli {

// The typed options, and then those of the config.
Arguments with_config_options(const Arguments& typed, const CompareConfig& config);

// `config` is empty without a CONFIG. Throws InputError.
CompareRequest read_compare_request(const Arguments& arguments, const CompareConfig& config);

}  // namespace taikai::cli

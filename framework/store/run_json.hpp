// RunInfo as the JSON text that results.db holds. Private to this folder. The readers throw if it is damaged.
#pragma once

#include <taikai/store/run_info.hpp>

namespace taikai {

// Without the execution, which changes as the run goes on.
std::string run_info_json(const RunInfo& info);
RunInfo parse_run_info(const std::string& text);

std::string execution_json(const Execution& execution);
Execution parse_execution(const std::string& text);

}  // namespace taikai

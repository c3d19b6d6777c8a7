// What `check` says of a stored tournament's players, as they were when they played.
#pragma once

#include <taikai/check/conformance.hpp>
#include <taikai/store/run_info.hpp>

namespace taikai {

struct PlayerChecks {
    std::optional<check::Checked> checked;
    std::string why_not;  // if it is unset
};

// One for each of `players`.
std::vector<PlayerChecks> check_stored_players(const RunInfo& info, const std::vector<std::size_t>& players,
                                               std::vector<std::filesystem::path> plugin_paths,
                                               const std::function<void(double, const std::string&)>& on_progress);

}  // namespace taikai

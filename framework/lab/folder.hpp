// The results folder that the lab was started with. Each request reads it afresh, so a run may be going on.
#pragma once

#include <taikai/lab/request.hpp>

namespace taikai::lab {

// The JSON that the report is drawn from, with its `revision`; or only that, if the request's `known` is the same.
std::string describe_report(const std::filesystem::path& folder, const Request& request);

// A page of the kept games that match the request's `player`, `opponent` and `result`. Unless the reply's `next`
// is null, add its fields to the request to go on; a page may be short, since the time for one is bounded.
nlohmann::json list_games(const std::filesystem::path& folder, const Request& request);

}  // namespace taikai::lab

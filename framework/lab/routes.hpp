// What the lab's page can ask about the rules and the results. searches.hpp has its questions to AIs.
#pragma once

#include <taikai/lab/request.hpp>

namespace taikai::lab {

// The line with a final forced pass played, and the legal moves in each position from ply `legal_from` on, or at
// least in the last.
nlohmann::json describe_line(Line line, std::uint64_t legal_from);
// The position at the end of the line, and its children. Here a forced pass is a child.
nlohmann::json describe_node(const Line& line);
// The games in a file, or in its beginning.
nlohmann::json describe_file(const Request& request, const Position& game);

// These two read the results folder afresh, so a run may be going on.
// The JSON that the report is drawn from, with its `revision`; or only that, if the request's `known` is the same.
std::string describe_report(const std::filesystem::path& folder, const Request& request);

// A page of the kept games that match the request's `player`, `opponent` and `result`. Unless the reply's `next`
// is null, add its fields to the request to go on; a page may be short, since the time for one is bounded.
nlohmann::json list_games(const std::filesystem::path& folder, const Request& request);

}  // namespace taikai::lab

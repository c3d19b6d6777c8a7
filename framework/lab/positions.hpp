// The rules, as the lab's page asks for them.
#pragma once

#include <taikai/lab/request.hpp>

namespace taikai::lab {

// The request's line with a final forced pass played, and the legal moves of each position along it.
nlohmann::json describe_line(const Request& request);
// The position at the end of the request's line, and its children. Here a forced pass is a child.
nlohmann::json describe_node(const Request& request);

}  // namespace taikai::lab

// Self-contained pages. Their scripts are in framework/ui, and draw the JSON that is embedded beside them.
#pragma once

#include <iosfwd>
#include <string_view>

namespace taikai {

// `title` may be any text. `script` is the module under ui/report that draws `json`.
void write_page(std::ostream& out, std::string_view title, std::string_view script, std::string_view json);

}  // namespace taikai

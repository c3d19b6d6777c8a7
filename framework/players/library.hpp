// Opens plugins. Call these only in a process that may crash: a damaged file can kill the loader.
#pragma once

#include <taikai/players/catalog.hpp>

namespace taikai {

// The AIs of a library whose declarations have been checked. It stays loaded for good, since threads
// or exit handlers of its own may outlive its instances. Throws std::runtime_error with the cause.
std::vector<const taikai_ai*> load_library(const std::filesystem::path& file);

AiInfo describe_ai(const taikai_ai& ai, const std::filesystem::path& file);

}  // namespace taikai

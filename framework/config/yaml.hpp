// The only user of yaml-cpp, which on its own takes duplicate keys, cycles and alias bombs.
#pragma once

#include <taikai/config/node.hpp>

namespace taikai::yaml {

inline constexpr std::size_t most_bytes = std::size_t{1} << 20;
inline constexpr std::size_t most_depth = 32;
// These two hold after aliases have been replaced.
inline constexpr std::size_t most_nodes = 100'000;
inline constexpr std::size_t most_expanded_bytes = std::size_t{32} << 20;

// One document, from what decode_text returns, with its aliases and merge keys resolved. Throws InputError.
Node parse(std::string_view text, const std::string& file_name);

}  // namespace taikai::yaml

#pragma once

#include <string_view>

#include <taikai/intake/file_set.hpp>

namespace taikai::intake {

// The name without its ending, if that is one of an archive such as .zip or .tar.gz; otherwise the whole name.
std::string without_archive_ending(const std::string& name);
inline bool is_archive_name(const std::string& name) { return without_archive_ending(name) != name; }

// Throws Refusal if it is damaged, passes the allowance, or has an entry that leaves its folder.
FileSet read_archive(std::string_view bytes, Allowance& allowance);

}  // namespace taikai::intake

// Hashes that are the same on every machine and in every release: seeds and stored games depend on them.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace taikai {

std::uint64_t hash_text(std::string_view text);
// 128 bits, as hexadecimal digits.
std::string digest_text(std::string_view text);
// Of a file's contents, or of the names and contents of all files under a folder. Throws if unreadable.
std::string digest_file(const std::filesystem::path& path);
// Whether an entry of a folder is part of that.
bool counts_in_digest(const std::filesystem::directory_entry& entry);
// Of their sizes and times only: a cheap sign that the digest may have changed.
std::string stamp_file(const std::filesystem::path& path);

}  // namespace taikai

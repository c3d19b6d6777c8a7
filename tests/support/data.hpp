#pragma once

#include <cstdlib>
#include <filesystem>

namespace taikai::test {

inline std::filesystem::path data_file(const char* name) { return std::filesystem::path(TAIKAI_TEST_DATA) / name; }

// Other people's data is not in the repository. Empty if it is absent: the test then skips itself.
inline std::filesystem::path public_file(const char* name) {
    const char* folder = std::getenv("TAIKAI_PUBLIC_DATA");
    return folder == nullptr || *folder == '\0' ? std::filesystem::path() : std::filesystem::path(folder) / name;
}

}  // namespace taikai::test

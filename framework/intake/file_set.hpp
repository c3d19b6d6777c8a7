// Handed-in files, held in memory. Nothing reaches the disk until its name has been checked.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <stdexcept>
#include <string>

namespace taikai::intake {

inline constexpr std::uint64_t most_class_bytes = std::uint64_t{1} << 30;
inline constexpr std::uint64_t most_class_files = 200'000;
inline constexpr std::uint64_t most_student_bytes = std::uint64_t{64} << 20;
inline constexpr std::uint64_t most_student_files = 5'000;

struct HandedFile {
    enum class Kind : std::uint8_t { file, folder, link, unusable };

    Kind kind = Kind::file;
    std::string content{};  // a file's bytes, where a link leads, or why it is unusable
};

// By relative paths in UTF-8, with no `.` or `..` in them.
using FileSet = std::map<std::string, HandedFile>;

// The files as a whole cannot be taken. The text says why.
struct Refusal : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// What may still be read. Both throw Refusal, which names `path`.
class Allowance {
public:
    Allowance(std::uint64_t bytes, std::uint64_t files) : most_bytes_(bytes), most_files_(files) {}

    void take_file(const std::string& path);
    void take_bytes(std::uint64_t count, const std::string& path);

private:
    std::uint64_t most_bytes_;
    std::uint64_t most_files_;
    std::uint64_t bytes_ = 0;
    std::uint64_t files_ = 0;
};

HandedFile oversized_file();
// Whether this path is left by a tool and is no part of a program. A folder of git's stays, empty, as a sign of it.
bool is_clutter(const std::string& path);
std::string file_name_of(const std::string& path);
std::string extension_of(const std::string& path);  // in lower case, with its dot

// Links directly in `folder` are the teacher's, and are followed. Throws Refusal.
FileSet read_folder(const std::filesystem::path& folder, Allowance& allowance);
// By their first folder or their own name, each with the rest of its path. A lone file's is empty.
std::map<std::string, FileSet> by_top_entry(FileSet files);

}  // namespace taikai::intake

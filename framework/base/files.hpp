#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>

namespace taikai {

// The folder above the running program's bin/: an installation's prefix, or a build tree.
std::filesystem::path install_prefix();

// Replaces a file in one step, so that a reader or a crash never sees half of it. Throws, naming the file.
void replace_file(const std::filesystem::path& path, const std::function<void(std::ostream&)>& write);

// For messages: relative to the current folder if it lies under it.
std::string shown_path(const std::filesystem::path& path);

// By their names alone, which must be normal.
bool lies_in(const std::filesystem::path& path, const std::filesystem::path& folder);

// A new folder that is removed with all that it holds.
class ScratchFolder {
public:
    explicit ScratchFolder(const std::filesystem::path& parent = std::filesystem::temp_directory_path());
    static ScratchFolder adopt(std::filesystem::path existing) { return {std::in_place, std::move(existing)}; }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return path_; }

private:
    ScratchFolder(std::in_place_t /*adopted*/, std::filesystem::path existing) : path_(std::move(existing)) {}

    std::filesystem::path path_;
};

}  // namespace taikai

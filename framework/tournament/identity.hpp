// All that decides how a player plays. Stored games are reused for exactly as long as it stays the same.
#pragma once

#include <map>

#include <taikai/players/entrant.hpp>

namespace taikai {

// The files whose contents count, each read once.
class WatchedFiles {
public:
    const std::string& digest(const std::filesystem::path& file);
    // For a file that is used through a copy, which is then the one that counts.
    void add_copy(const std::filesystem::path& file, const std::filesystem::path& copy);

    std::vector<std::filesystem::path> all() const;
    // Those that are used in place and are no longer what they were.
    std::vector<std::filesystem::path> changed() const;

private:
    struct Entry {
        std::string digest;
        bool copied = false;
    };
    std::map<std::filesystem::path, Entry> files_;
};

// Files count by their contents and not by their place, so a project can move. Throws StartError for a
// file that cannot be read.
std::string player_digest(const Entrant& entrant, WatchedFiles& files);

}  // namespace taikai

// All that decides how a player plays. Stored games are reused for exactly as long as it stays the same.
#pragma once

#include <map>
#include <set>

#include <taikai/players/entrant.hpp>

namespace taikai {

// The files whose contents count, each read once.
class WatchedFiles {
public:
    struct Entry {
        std::string digest;
        bool copied = false;
        std::set<std::string> players{};
    };

    const std::string& digest(const std::filesystem::path& file, const std::string& player);
    // For a file that is used through a copy, which is then the one that counts.
    void add_copy(const std::filesystem::path& file, const std::filesystem::path& copy);

    const std::map<std::filesystem::path, Entry>& entries() const { return files_; }
    std::vector<std::filesystem::path> all() const;

private:
    std::map<std::filesystem::path, Entry> files_;
};

// Paths under the config's folder count from there, so a project can move. Throws StartError for a file
// that cannot be read.
std::string player_digest(const Entrant& entrant, WatchedFiles& files);

}  // namespace taikai

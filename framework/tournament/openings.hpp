#pragma once

#include <taikai/config/config.hpp>
#include <taikai/match/record.hpp>

namespace taikai {

// A tournament's openings. Number k serves games 2k and 2k + 1 of every pair.
class Openings {
public:
    // Reads and checks the whole file, if there is one. Throws InputError.
    explicit Openings(const Config& config);

    bool empty() const { return random_plies_ == 0 && order_.empty(); }
    // How many there are before they repeat; 0 unless they come from a file.
    std::size_t file_size() const { return order_.size(); }
    // No more than this many differ.
    std::uint64_t most_distinct() const;
    bool has_boards() const { return has_boards_; }
    const std::string& description() const { return description_; }
    // Of what they are, however the file spells them.
    const std::string& digest() const { return digest_; }

    // Sets `into.line`, reusing its memory. The game is never over there.
    void get(std::uint64_t number, GameRecord& into) const;

private:
    void read_file(const std::filesystem::path& file);

    Position game_;
    std::uint64_t seed_;
    int random_plies_;
    std::string packed_;
    std::vector<std::uint32_t> order_;  // offsets into packed_, shuffled
    bool has_boards_ = false;
    std::string description_ = "none";
    std::string digest_ = "none";
};

}  // namespace taikai

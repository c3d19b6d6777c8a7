#pragma once

#include <taikai/config/config.hpp>
#include <taikai/input/position_file.hpp>
#include <taikai/match/record.hpp>
#include <taikai/plan/fresh_openings.hpp>
#include <taikai/stats/opening_supply.hpp>

namespace taikai {

// A tournament's openings. Number k serves games 2k and 2k + 1 of every pair.
class Openings {
public:
    // Reads and checks the whole file, if there is one. Throws InputError.
    explicit Openings(const Config& config);

    bool empty() const { return !supply_.pairs_games(); }
    const OpeningSupply& supply() const { return supply_; }
    // No more than this many differ.
    std::uint64_t most_distinct() const;
    bool has_boards() const { return has_boards_; }
    const std::string& description() const { return description_; }
    // About games that were left out of a file.
    const std::optional<std::string>& warning() const { return warning_; }
    // Of what they are, however the file spells them.
    const std::string& digest() const { return digest_; }

    // Sets `into.line`, reusing its memory. The game is never over there. Each thread needs its own bookmark.
    void get(std::uint64_t number, FreshOpenings::Bookmark& bookmark, GameRecord& into) const;

private:
    void read_file(const PositionFile& file);

    Position game_;
    std::uint64_t seed_;
    OpeningSupply supply_;
    std::unique_ptr<FreshOpenings> fresh_;
    std::size_t random_plies_ = 0;
    std::string packed_;
    std::vector<std::uint32_t> order_;  // offsets into packed_, shuffled
    bool has_boards_ = false;
    std::string description_ = "none";
    std::string digest_ = "none";
    std::optional<std::string> warning_;
};

}  // namespace taikai

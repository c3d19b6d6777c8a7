// Who meets whom in a tournament.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace taikai {

enum class Format : std::uint8_t { round_robin, gauntlet, swiss, knockout };
inline const std::vector<std::string> format_names{"round-robin", "gauntlet", "swiss", "knockout"};
inline const std::string& format_name(Format format) { return format_names[static_cast<std::size_t>(format)]; }

// Its pairs depend on the results so far.
constexpr bool has_rounds(Format format) { return format == Format::swiss || format == Format::knockout; }

// By then all have met, and in an odd field each has had a bye.
constexpr std::size_t most_swiss_rounds(std::size_t players) { return players - 1 + players % 2; }

// By default a Swiss has as many as a knockout, which is enough to leave one player who has won every match.
inline std::size_t round_count(Format format, std::size_t players, std::optional<std::size_t> wanted) {
    if (!has_rounds(format) || players < 2) return 0;
    const auto halvings = static_cast<std::size_t>(std::bit_width(players - 1));
    return format == Format::knockout ? halvings : std::min(wanted.value_or(halvings), most_swiss_rounds(players));
}

constexpr std::uint64_t match_count(Format format, std::uint64_t players, std::uint64_t rounds) {
    if (format == Format::swiss) return players / 2 * rounds;
    return format == Format::round_robin ? players * (players - 1) / 2 : players - 1;
}

}  // namespace taikai

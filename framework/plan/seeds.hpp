#pragma once

#include <array>

#include <fmt/format.h>

#include <taikai/base/digest.hpp>
#include <taikai/games/bits.hpp>

namespace taikai {

// The seeds of one pair's games. They depend only on the config's seed, the two names in their seats and
// the opening's number, so neither the other players nor the order of the two changes a game.
class PairSeeds {
public:
    PairSeeds(std::uint64_t seed, const std::string& a, const std::string& b)
        : keys_{{{key(seed, a, b, 0), key(seed, a, b, 1)}, {key(seed, b, a, 0), key(seed, b, a, 1)}}} {}

    // 53 bits, which JSON can carry.
    std::uint64_t of(std::uint64_t game, std::size_t seat) const { return mix(keys_[game % 2][seat] + game / 2) >> 11; }

private:
    static std::uint64_t key(std::uint64_t seed, const std::string& first, const std::string& second, int seat) {
        return hash_text(fmt::format("{} {} {} {}{}", seed, seat, first.size(), first, second));
    }

    std::array<std::array<std::uint64_t, 2>, 2> keys_;
};

}  // namespace taikai

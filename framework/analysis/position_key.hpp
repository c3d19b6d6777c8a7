#pragma once

#include <taikai/games/game.hpp>
#include <taikai/sdk/derived_rules.hpp>

namespace taikai {

// Tells positions apart. A plugin's own hash may be weak, or leave out a counter, so its bytes decide.
inline std::uint64_t position_key(const AnyPosition& position) {
    return hash_bytes(position.data(), position.game().position_size);
}

template <Game G>
std::uint64_t position_key(const G& position) {
    return position.hash();
}

}  // namespace taikai

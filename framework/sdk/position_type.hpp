// The two forms in which an AI sees a position: a built-in game's own type, or AnyPosition.
#pragma once

#include <taikai/games/any_position.hpp>
#include <taikai/games/game.hpp>

namespace taikai {

template <class G>
inline constexpr bool is_any_position = std::same_as<G, AnyPosition>;

template <class G>
concept PositionType = is_any_position<G> || Game<G>;

// A list with room for the moves of such a position.
template <class G>
using MoveListFor = std::conditional_t<Game<G>, MoveList, GameMoves>;

}  // namespace taikai

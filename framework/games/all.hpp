// The list of games. A new game is one header, with its rules and its `description`, and one entry here.
#pragma once

#include <variant>

#include <taikai/games/connect4.hpp>
#include <taikai/games/othello.hpp>
#include <taikai/games/tictactoe.hpp>

namespace taikai {

using GameVariant = std::variant<TicTacToe, Othello, Connect4>;
// The game of a starter's tournament, unless its author names another.
using StarterGame = Othello;

// Calls `action` with the start position of each game.
template <class Action>
constexpr void for_each_game(Action action) {
    [&]<class... Games>(std::type_identity<std::variant<Games...>>) {
        static_assert((Game<Games> && ...));
        (action(Games{}), ...);
    }(std::type_identity<GameVariant>{});
}

}  // namespace taikai

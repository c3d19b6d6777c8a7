#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace taikai {

// A plugin's game has crashed, hung or contradicted itself. No player is at fault, and nothing can go on.
struct GameFault : std::runtime_error {
    using std::runtime_error::runtime_error;
    // `deed` follows the game's name, as in "lists 300 moves".
    GameFault(std::string_view game, const std::string& deed)
        : std::runtime_error("the game '" + std::string(game) + "' " + deed) {}
};

}  // namespace taikai

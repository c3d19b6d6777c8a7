// The `gogui-rules_*` commands, by which GoGui learns a game that is not Go.
#pragma once

#include <map>
#include <string>

#include <taikai/games/position.hpp>

namespace taikai {

using GoguiAnswer = std::string (*)(const Position&);

// By command. There are none unless GoGui can show the board, and names its cells as we do.
std::map<std::string, GoguiAnswer> gogui_rules(const Position& game);

}  // namespace taikai

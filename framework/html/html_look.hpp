#pragma once

#include <taikai/base/json.hpp>
#include <taikai/games/position.hpp>

namespace taikai {

// The board's geometry, pieces and colours: the Look of ui/common/types.d.ts.
nlohmann::json look_for_page(const Position& game);

}  // namespace taikai

// Games as the pages draw them. The pages know no rules: they are told which cells each move changed.
#pragma once

#include <taikai/base/json.hpp>
#include <taikai/store/results.hpp>

namespace taikai {

// Its name and title, and what the pages need of its description. ui/common/types.d.ts lists the fields.
nlohmann::json game_for_page(const Position& game);
// "first", "draw", "second", or null while the game goes on.
nlohmann::json result_for_page(Outcome outcome);
// The first board, the side to move in each position, and each move with its path and the cells that it changed.
nlohmann::json line_for_page(const Line& line);
// The line, with its players, result and fault.
nlohmann::json record_for_page(const Pair& pair, const GameRecord& record);

}  // namespace taikai

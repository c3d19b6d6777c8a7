#pragma once

#include <optional>

#include <taikai/games/description.hpp>

namespace taikai {

// What is written along a grid's edges. Where moves are columns, there are no rows.
struct EdgeNames {
    std::vector<std::string> columns;
    std::vector<std::string> rows;
};

// Nothing if the cells have names of their own that are not a column's name and then a row's, as on a draughts board.
std::optional<EdgeNames> edge_names(const GameDescription& game);

}  // namespace taikai

#include <taikai/draw/edge_names.hpp>

namespace taikai {

std::optional<EdgeNames> edge_names(const GameDescription& game) {
    EdgeNames names;
    if (game.move_target == MoveTarget::column) {
        for (int column = 1; column <= game.width; ++column) names.columns.push_back(std::to_string(column));
        return names;
    }
    // Such names start with one character of ASCII, as a8 and 5a do.
    for (int cell = 0; cell < game.grid_cells(); ++cell) {
        const std::string name = game.cell_name(cell);
        if (name.size() < 2 || static_cast<unsigned char>(name.front()) > '~') return std::nullopt;
        const auto column = static_cast<std::size_t>(cell % game.width);
        if (cell < game.width) names.columns.push_back(name.substr(0, 1));
        if (column == 0) names.rows.push_back(name.substr(1));
        if (name != names.columns[column] + names.rows.back()) return std::nullopt;
    }
    return names;
}

}  // namespace taikai

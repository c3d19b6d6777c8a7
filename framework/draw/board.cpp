#include <taikai/draw/board.hpp>

namespace taikai {
namespace {

std::string cell_marks(const Position& position, bool legal_moves) {
    std::string marks;
    for (int cell = 0; cell < position.cells(); ++cell)
        marks += position.owner(cell) == nobody ? '.' : position.mark(position.owner(cell));
    if (!legal_moves) return marks;
    for (const Move move : position.moves())
        if (const int cell = position.cell_to_fill(move); cell >= 0) marks[cell] = '*';
    return marks;
}

}  // namespace

std::vector<std::string> draw_board(const Position& position, const BoardStyle& style) {
    const std::size_t width = position.rules().width;
    const bool by_column = position.description().move_target == MoveTarget::column;
    const std::size_t margin = by_column ? 0 : 1;
    const auto offset = [&](std::size_t cell) { return margin + 2 * (cell % width) + 1; };
    std::vector<std::string> lines(position.rules().height + 1, std::string(margin + 2 * width + 1, ' '));

    for (std::size_t column = 0; column < width; ++column)
        lines[0][offset(column)] = position.move_text(static_cast<Move>(column)).front();
    const std::string marks = cell_marks(position, style.legal_moves);
    const int highlighted = position.cell_filled_by(style.highlight);
    for (std::size_t cell = 0; cell < marks.size(); ++cell) {
        std::string& line = lines[cell / width + 1];
        if (!by_column) line[0] = static_cast<char>('1' + cell / width);
        line[offset(cell)] = marks[cell];
        if (static_cast<int>(cell) != highlighted) continue;
        line[offset(cell) - 1] = '[';
        line[offset(cell) + 1] = ']';
    }
    return lines;
}

}  // namespace taikai

// The geometry of a rectangular board whose size is a parameter. Cells are numbered row by row from the top left.
#pragma once

#include "cell_set.hpp"

namespace games {

// From a cell to a neighbour. y grows downwards.
struct Step {
    int x;
    int y;

    constexpr Step operator-() const { return {-x, -y}; }
};

inline constexpr Step right{1, 0}, down{0, 1};
// One way along each of the four lines through a cell.
inline constexpr std::array<Step, 4> axes{{right, down, {1, 1}, {-1, 1}}};

template <std::size_t Words>
class Grid {
public:
    using Cells = CellSet<Words>;

    Grid(int width, int height)
        : width_(static_cast<std::uint8_t>(width)), height_(static_cast<std::uint8_t>(height)) {}

    int width() const { return width_; }
    int height() const { return height_; }
    int cells() const { return width_ * height_; }

    const Cells& all() const { return cells_below[static_cast<std::size_t>(cells())]; }
    Cells column(int x) const { return (x == 0 ? side_columns[width_][0] : side_columns[width_][0] << x) & all(); }
    // The cells from which `step` leads off the board.
    Cells edge(Step step) const { return all() - moved(all(), -step); }

    int distance(Step step) const { return step.y * width_ + step.x; }

    // Every cell takes the step, or falls off the board.
    Cells moved(Cells set, Step step) const {
        if (step.x != 0) set -= side_columns[width_][step.x > 0 ? 1 : 0];
        const bool rises = step.y > 0 || (step.y == 0 && step.x > 0);
        return rises ? (set << distance(step)) & all() : set >> -distance(step);
    }

    // The cells of `set`, and those that touch one by a side or a corner.
    Cells grown(Cells set) const {
        set |= moved(set, right) | moved(set, -right);
        return set | moved(set, down) | moved(set, -down);
    }

    // The length of the unbroken line of `stones` through `cell`, which counts as one of them.
    int line_length(const Cells& stones, int cell, Step axis) const {
        return 1 + stones_beyond(stones, cell, axis) + stones_beyond(stones, cell, -axis);
    }

private:
    int stones_beyond(const Cells& stones, int cell, Step step) const {
        int count = 0;
        for (int x = cell % width_ + step.x, y = cell / width_ + step.y;
             x >= 0 && x < width_ && y >= 0 && y < height_ && stones.contains(y * width_ + x); x += step.x, y += step.y)
            ++count;
        return count;
    }

    // The masks are in tables, so that a position need not carry them.
    static constexpr auto cells_below = [] {
        std::array<Cells, Cells::capacity + 1> table;
        for (std::size_t count = 1; count < table.size(); ++count) {
            table[count] = table[count - 1];
            table[count].add(static_cast<int>(count - 1));
        }
        return table;
    }();
    // For each width, the left column and the right one.
    static constexpr auto side_columns = [] {
        std::array<std::array<Cells, 2>, TAIKAI_MAX_BOARD_SIDE + 1> table;
        for (int width = 1; width <= TAIKAI_MAX_BOARD_SIDE; ++width) {
            auto& [left_column, right_column] = table[static_cast<std::size_t>(width)];
            for (int cell = 0; cell < Cells::capacity; cell += width) left_column.add(cell);
            for (int cell = width - 1; cell < Cells::capacity; cell += width) right_column.add(cell);
        }
        return table;
    }();

    std::uint8_t width_;
    std::uint8_t height_;
};

}  // namespace games

// For games of several in a row. A window is a stretch of cells that would win if one side filled it.
#pragma once

#include "grid.hpp"

namespace games {

// One side's windows along one axis that the other side has not spoilt. Each is known by its first cell.
template <std::size_t Words, std::size_t Length>
class Windows {
public:
    using Cells = CellSet<Words>;

    // With `exact`, a window is also spoilt by an own stone just outside it.
    Windows(Grid<Words> grid, Step axis, Cells own, const Cells& other, bool exact = false) : grid_(grid), axis_(axis) {
        Cells usable = grid.all() - other;
        Cells unspoilt = exact ? usable - grid.moved(own, axis) : usable;
        // The stones of all windows are counted at once, in binary.
        digits_[0] = own;
        for (std::size_t seen = 1; seen < Length; ++seen) {
            own = grid.moved(own, -axis);
            usable = grid.moved(usable, -axis);
            unspoilt &= usable;
            const Cells carry = digits_[0] & own;
            digits_[0] = (digits_[0] | own) - carry;
            digits_[2] |= digits_[1] & carry;
            digits_[1] = (digits_[1] | carry) - digits_[2];
        }
        unspoilt_ = exact ? unspoilt - grid.moved(own, -axis) : unspoilt;
    }

    // Those with exactly so many stones.
    Cells holding(std::size_t stones) const {
        Cells found = unspoilt_;
        for (std::size_t digit = 0; digit < digits_.size(); ++digit)
            found = (stones >> digit & 1) != 0 ? found & digits_[digit] : found - digits_[digit];
        return found;
    }

    // All the cells of those windows.
    Cells cells_of(std::size_t stones) const {
        Cells cells = holding(stones);
        if (!cells.any()) return cells;
        for (std::size_t covered = 1; covered < Length; ++covered) cells |= grid_.moved(cells, axis_);
        return cells;
    }

    // Those whose stones are also all in the next window, so that the line can grow at both ends.
    Cells open(std::size_t stones, const Cells& empty) const {
        const Cells found = holding(stones);
        return found & grid_.moved(found, -axis_) & empty;
    }

private:
    static_assert(Length <= 5, "the top digit is never carried from, and the middle one is 0 beside it");

    Grid<Words> grid_;
    Step axis_;
    Cells unspoilt_;
    std::array<Cells, 3> digits_{};
};

}  // namespace games

#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <limits>

namespace taikai::solver {

// The positions after a node's moves, handed out by falling promise. Most nodes want only the first, so nothing is
// sorted.
template <class Board, std::size_t Capacity>
class Children {
public:
    struct Child {
        Board board;
        int move;
        int promise;
    };

    Child& add(Board board, int move) { return children_[size_++] = {board, move, 0}; }
    Child* begin() { return children_.data(); }
    Child* end() { return children_.data() + size_; }
    int size() const { return static_cast<int>(size_); }

    // Call at most size() times.
    const Child& take_best() {
        // The rank carries the index in its low bits, so that choosing takes no branch.
        int top = std::numeric_limits<int>::min();
        for (std::size_t i = 0; i < size_; ++i) top = std::max(top, children_[i].promise * 64 + static_cast<int>(i));
        Child& best = children_[static_cast<std::size_t>(top & 63)];
        best.promise = taken;
        return best;
    }

private:
    static_assert(Capacity <= 64);
    static constexpr int taken = std::numeric_limits<int>::min() / 64;

    std::array<Child, Capacity> children_;
    std::size_t size_ = 0;
};

// If the table already proves that some move is above alpha, puts that one first and returns true.
bool promote_proved(auto& children, const auto& table, int alpha) {
    for (auto& child : children) {
        if (-table.find(child.board).upper <= alpha) continue;
        child.promise = 1 << 24;
        return true;
    }
    return false;
}

}  // namespace taikai::solver

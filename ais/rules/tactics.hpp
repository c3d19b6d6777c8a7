// Rules that list their candidates: take the center, win, block.
#pragma once

#include <taikai/sdk/ai.hpp>

namespace taikai::rules {

inline constexpr Move center_cell = 4;

template <class G>
concept InARowGame = std::same_as<G, TicTacToe> || std::same_as<G, Connect4>;

// Each clause gives one move, or no_move if it does not apply.
struct TakeCenter {
    static Move find(const TicTacToe& position) { return position.is_legal(center_cell) ? center_cell : no_move; }
};

struct TakeCorner {
    static Move find(const TicTacToe& position) {
        for (const Move corner : {0, 2, 6, 8})
            if (position.is_legal(corner)) return corner;
        return no_move;
    }
};

struct Win {
    template <InARowGame G>
    static Move find(const G& position) {
        for (const Move move : position.moves())
            if (const G next = after(position, move); next.is_over() && next.final_score() < 0) return move;
        return no_move;
    }
};

struct Block {
    template <InARowGame G>
    static Move find(G position) {
        std::swap(position.mine, position.theirs);
        return Win::find(position);
    }
};

// Plays the first clause that applies, else any legal move.
template <class... Clauses>
struct FirstOf {
    template <class G>
        requires(requires(const G& position) { Clauses::find(position); } && ...)
    static MoveList candidates(const G& position, Turn& /*turn*/) {
        for (const Move move : {Clauses::find(position)...})
            if (move != no_move) return {move};
        return {};
    }
};

}  // namespace taikai::rules

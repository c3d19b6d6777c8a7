// A game is a struct that holds one position. This one is Domineering: the first player lays dominoes upright, the
// second lays them flat, and whoever has no room loses. "Writing a game" in the manual shows how to go on from here.
#include <taikai/sdk/game.hpp>

using namespace taikai;

struct Dominoes {
    // Positions are copied as bytes, so keep to numbers and std::array: no pointers, vectors, strings or globals.
    std::array<std::int8_t, 100> board{};  // row by row from the top left: 0, 1 or nobody
    int size = 0;
    int mover = 0;

    // The first position.
    explicit Dominoes(const Params& params) : size(static_cast<int>(params.integer("size"))) { board.fill(nobody); }

    GameDescription description() const { return {.width = size, .height = size, .max_plies = size * size / 2}; }

    // A move is a number. Here it is the cell of the domino's top or left half, so Taikai can name it.
    GameMoves moves() const { return room_for(mover); }

    // The move is always a legal one.
    void play(Move move) {
        board[move] = board[move + step(mover)] = static_cast<std::int8_t>(mover);
        mover = 1 - mover;
    }

    int side() const { return mover; }  // 0 for the player who starts, 1 for the other
    bool is_over() const { return moves().empty(); }
    int final_score() const { return -1; }  // for side(), who is stuck: 1 is a win, 0 a draw and -1 a loss
    int owner(int cell) const { return board[cell]; }

    // Optional: how good the position is for side(). The searches go by it.
    int evaluate() const { return static_cast<int>(std::ssize(room_for(mover)) - std::ssize(room_for(1 - mover))); }

    // The rest is this game's own. From a domino's first half to its second:
    int step(int player) const { return player == 0 ? size : 1; }

    GameMoves room_for(int player) const {
        const int rows = player == 0 ? size - 1 : size;
        const int columns = player == 0 ? size : size - 1;
        GameMoves found;
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                const int cell = row * size + column;
                if (board[cell] == nobody && board[cell + step(player)] == nobody) found.push_back(cell);
            }
        }
        return found;
    }
};

TAIKAI_EXPORT(game<Dominoes>({.name = "@name@",
                              .description = "Lay dominoes until the opponent has no room",
                              .params = {param::integer("size", "8", 2, 10, "Cells along each side")}}))

// Connect Four on other boards. A move is a column, from 0.
#include <taikai/games/connect4.hpp>

#include "stone_board.hpp"
#include "windows.hpp"

namespace games {
namespace {

class Connect4 {
public:
    explicit Connect4(const taikai::Params& params)
        : board_(static_cast<int>(params.integer("width")), static_cast<int>(params.integer("height"))) {}

    GameDescription description() const {
        GameDescription game = taikai::Connect4::description();
        game.width = game.max_moves = width();
        game.height = board_.grid.height();
        game.max_plies = board_.grid.cells();
        return game;
    }

    GameMoves moves() const {
        GameMoves moves;
        moves.append_bits<2>(open_columns());
        return moves;
    }
    bool is_legal(Move column) const { return !board_.is_won && column < width() && board_.is_empty(column); }
    void play(Move column) {
        const int cell = column + width() * ((board_.empty() & board_.grid.column(column)).count() - 1);
        board_.place(cell, has_four(board_.mine() | Cells::only(cell)));
    }
    int side() const { return board_.side; }
    bool is_over() const { return board_.is_won || open_columns() == 0; }
    int final_score() const { return board_.is_won ? -1 : 0; }
    int owner(int cell) const { return board_.owner(cell); }
    int plies_left() const { return board_.empty().count(); }

    // Threats that decide the game come first, and otherwise the lines that each side can still complete.
    int evaluate() const {
        constexpr int decided = 10'000;
        const Prospects mine = prospects(board_.mine(), board_.theirs());
        const Prospects theirs = prospects(board_.theirs(), board_.mine());
        if ((mine.threats & playable()).any()) return 2 * decided;
        if ((theirs.threats & playable()).count() > 1) return -decided;
        return mine.worth - theirs.worth;
    }

    Connect4 transformed(int symmetry) const {
        Connect4 image = *this;
        image.board_ = board_.mapped(
            [&](int cell) { return cell / width() * width() + transformed_move(cell % width(), symmetry); });
        return image;
    }
    Move transformed_move(Move column, int symmetry) const { return symmetry == 0 ? column : width() - 1 - column; }

    void set_up(std::span<const CellContent> cells, int side) {
        board_.fill(cells, side);
        (board_.grid.moved(board_.occupied(), down) & board_.empty()).for_each([&](int gap) {
            throw std::invalid_argument("a stone floats in column " + std::to_string(gap % width() + 1));
        });
        board_.settle(taikai::Connect4::marks, [&](const Cells& stones, int /*side*/) { return has_four(stones); });
    }

private:
    using Cells = CellSet<2>;

    struct Prospects {
        Cells threats;  // the empty cells that would make four
        int worth = 0;
    };

    int width() const { return board_.grid.width(); }
    // The empty cells of the top row.
    Bits open_columns() const { return ~board_.occupied().words[0] & (taikai::bit(width()) - 1); }
    // The cell that a stone would land on, in each column that has room.
    Cells playable() const { return board_.empty() - board_.grid.moved(board_.empty(), -down); }

    bool has_four(const Cells& stones) const {
        const Grid<2>& grid = board_.grid;
        Cells fours;
#pragma GCC unroll 4
        for (const Step axis : axes) {
            const Cells twos = stones & grid.moved(stones, -axis);
            fours |= twos & grid.moved(grid.moved(twos, -axis), -axis);
        }
        return fours.any();
    }

    Prospects prospects(const Cells& own, const Cells& other) const {
        Prospects found;
        for (const Step axis : axes) {
            const Windows<2, 4> windows(board_.grid, axis, own, other);
            found.threats |= windows.cells_of(3) - own;
            found.worth += windows.holding(1).count() + 4 * windows.holding(2).count();
        }
        // A threat that can be played at once is simply blocked, while a higher one lasts.
        found.worth += 5 * found.threats.count() + 25 * (found.threats - playable()).count();
        return found;
    }

    StoneBoard<2> board_;
};

}  // namespace
}  // namespace games

TAIKAI_EXPORT(taikai::game<games::Connect4>({.name = taikai::Connect4::name,
                                             .title = taikai::Connect4::title,
                                             .aliases = taikai::Connect4::aliases,
                                             .description = "Drop stones into columns; four in a row wins",
                                             .params = {taikai::param::integer("width", "7", 4, 9, "Columns"),
                                                        taikai::param::integer("height", "6", 4, 9, "Rows")}}))

// Tic-tac-toe on larger boards: a whole row, column or diagonal wins. A move is a cell.
#include <taikai/games/tictactoe.hpp>

#include "stone_board.hpp"

namespace games {
namespace {

class TicTacToe {
public:
    explicit TicTacToe(const taikai::Params& params)
        : board_(static_cast<int>(params.integer("size")), static_cast<int>(params.integer("size"))) {}

    GameDescription description() const {
        GameDescription game = taikai::TicTacToe::description();
        game.width = game.height = size();
        game.max_moves = game.max_plies = board_.grid.cells();
        return game;
    }

    GameMoves moves() const { return board_.empty().as_moves(); }
    bool is_legal(Move cell) const { return !board_.is_won && board_.is_empty(cell); }
    void play(Move cell) { board_.place(cell, has_line(board_.mine() | Cells::only(cell))); }
    int side() const { return board_.side; }
    bool is_over() const { return board_.is_won || !board_.empty().any(); }
    int final_score() const { return board_.is_won ? -1 : 0; }
    int owner(int cell) const { return board_.owner(cell); }
    int plies_left() const { return board_.empty().count(); }
    int playout(taikai::Random& random) { return fill_at_random(*this, random); }

    // A line that only one side has entered is worth the square of its marks.
    int evaluate() const {
        int lead = 0;
        for (const Cells& line : lines()) {
            const int mine = (line & board_.mine()).count();
            const int theirs = (line & board_.theirs()).count();
            if (theirs == 0 && mine == size() - 1) return 10'000;
            if (mine == 0 || theirs == 0) lead += mine * mine - theirs * theirs;
        }
        return lead;
    }

    TicTacToe transformed(int symmetry) const {
        TicTacToe image = *this;
        image.board_ = board_.mapped([&](int cell) { return transformed_move(cell, symmetry); });
        return image;
    }
    Move transformed_move(Move cell, int symmetry) const { return taikai::square_symmetry(cell, size(), symmetry); }

    void set_up(std::span<const CellContent> cells, int side) {
        board_.fill(cells, side);
        board_.settle(taikai::TicTacToe::marks, [&](const Cells& marks, int /*side*/) { return has_line(marks); });
    }

    static constexpr int largest = 9;

private:
    using Cells = CellSet<2>;

    int size() const { return board_.grid.width(); }

    // The two diagonals, and then a row and a column in turn.
    std::span<const Cells> lines() const {
        static constexpr auto by_size = [] {
            std::array<std::array<Cells, 2 * largest + 2>, largest + 1> table;
            for (std::size_t size = 1; size <= largest; ++size) {
                for (std::size_t cell = 0; cell < size * size; ++cell) {
                    const std::size_t x = cell % size;
                    const std::size_t y = cell / size;
                    const Cells only = Cells::only(static_cast<int>(cell));
                    if (x == y) table[size][0] |= only;
                    if (x + y == size - 1) table[size][1] |= only;
                    table[size][2 + 2 * y] |= only;
                    table[size][3 + 2 * x] |= only;
                }
            }
            return table;
        }();
        const auto index = static_cast<std::size_t>(size());
        return std::span(by_size[index]).first(2 * index + 2);
    }

    bool has_line(const Cells& marks) const {
        return std::ranges::any_of(lines(), [&](const Cells& line) { return !(line - marks).any(); });
    }

    StoneBoard<2> board_;
};

}  // namespace
}  // namespace games

TAIKAI_EXPORT(taikai::game<games::TicTacToe>(
    {.name = taikai::TicTacToe::name,
     .title = taikai::TicTacToe::title,
     .aliases = taikai::TicTacToe::aliases,
     .description = "A whole row, column or diagonal wins",
     .params = {taikai::param::integer("size", "3", 3, games::TicTacToe::largest, "Cells each way")}}))

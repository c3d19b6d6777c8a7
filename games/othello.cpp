// Othello on other boards. A move is a cell, and the number after the last cell is the pass.
#include <taikai/games/othello.hpp>

#include "stone_board.hpp"

namespace games {
namespace {

template <std::size_t Words>
class Othello {
public:
    explicit Othello(int size) : board_(size, size) {
        const int corner = (size / 2 - 1) * (size + 1);  // of the four cells in the middle
        board_.stones = {Cells::only(corner + 1) | Cells::only(corner + size),
                         Cells::only(corner) | Cells::only(corner + size + 1)};
        find_moves();
    }

    GameDescription description() const {
        GameDescription game = taikai::Othello::description();
        game.width = game.height = size();
        game.max_moves = game.max_score = board_.grid.cells();
        game.max_plies = 2 * board_.grid.cells();
        game.pass = pass();
        return game;
    }

    GameMoves moves() const { return playable_.any() ? playable_.as_moves() : GameMoves{pass()}; }
    bool is_legal(Move move) const {
        if (move < pass()) return playable_.contains(move);
        return move == pass() && !playable_.any() && !is_over_;
    }
    void play(Move move) {
        if (move != pass()) {
            const Cells turned = flips(Cells::only(move));
            board_.stones[board_.side] |= turned | Cells::only(move);
            board_.stones[board_.side ^ 1U] -= turned;
        }
        board_.side ^= 1U;
        find_moves();
    }
    int side() const { return board_.side; }
    bool is_over() const { return is_over_; }
    // The empty squares go to the winner.
    int final_score() const {
        const int lead = board_.mine().count() - board_.theirs().count();
        return lead + taikai::sign_of(lead) * plies_left();
    }
    int owner(int cell) const { return board_.owner(cell); }
    int plies_left() const { return board_.empty().count(); }

    int evaluate() const {
        const int mobility = playable_.count() - playable(board_.theirs(), board_.mine()).count();
        return 10 * mobility + worth(board_.mine()) - worth(board_.theirs());
    }

    Othello transformed(int symmetry) const {
        Othello image = *this;
        image.board_ = board_.mapped([&](int cell) { return transformed_move(cell, symmetry); });
        image.find_moves();
        return image;
    }
    Move transformed_move(Move move, int symmetry) const {
        return move == pass() ? move : taikai::square_symmetry(move, size(), symmetry);
    }

    void set_up(std::span<const CellContent> cells, int side) {
        board_.fill(cells, side);
        find_moves();
    }

private:
    using Cells = CellSet<Words>;

    int size() const { return board_.grid.width(); }
    Move pass() const { return board_.grid.cells(); }

    struct Runs {
        Cells rising;
        Cells falling;
    };

    // The unbroken runs of `discs` that start one step from `origins`, each way along an axis.
    Runs runs(const Cells& origins, Cells discs, Step axis) const {
        // A disc on the left or right edge cannot be turned sideways; leaving it out also stops lines wrapping.
        if (axis.x != 0) discs -= board_.grid.column(0) | board_.grid.column(size() - 1);
        const int step = board_.grid.distance(axis);
        Runs found;
        for (int length = 0; length < size() - 2; ++length)
            found = {(origins | found.rising) << step & discs, (origins | found.falling) >> step & discs};
        return found;
    }

    Cells playable(const Cells& own, const Cells& other) const {
        Cells ends;
        for (const Step axis : axes) {
            const auto [rising, falling] = runs(own, other, axis);
            ends |= rising << board_.grid.distance(axis) | falling >> board_.grid.distance(axis);
        }
        return ends & board_.empty();
    }

    Cells flips(const Cells& disc) const {
        Cells turned;
        for (const Step axis : axes) {
            const auto [rising, falling] = runs(disc, board_.theirs(), axis);
            if ((rising << board_.grid.distance(axis) & board_.mine()).any()) turned |= rising;
            if ((falling >> board_.grid.distance(axis) & board_.mine()).any()) turned |= falling;
        }
        return turned;
    }

    void find_moves() {
        playable_ = playable(board_.mine(), board_.theirs());
        is_over_ = !playable_.any() && !playable(board_.theirs(), board_.mine()).any();
    }

    // Corners never turn. A disc beside an empty corner gives it away, and one beside any empty cell gives moves away.
    int worth(const Cells& discs) const {
        const Grid<Words>& grid = board_.grid;
        const Cells sides = grid.edge(right) | grid.edge(-right);
        const Cells ends = grid.edge(down) | grid.edge(-down);
        const Cells corners = sides & ends;
        const Cells risky = discs & grid.grown(corners & board_.empty());
        return 100 * (discs & corners).count() - 15 * risky.count() - 30 * (risky - sides - ends).count() -
               4 * (discs & grid.grown(board_.empty())).count() + 4 * (discs & (sides | ends)).count();
    }

    StoneBoard<Words> board_;
    // Both follow from the board. They are kept because nearly every call needs them.
    Cells playable_;
    bool is_over_ = false;
};

taikai::GameRules create(const taikai::Params& params) {
    const auto size = static_cast<int>(params.integer("size"));
    if (size % 2 != 0) throw std::invalid_argument("size must be 4, 6, 8 or 10, so that the board has a middle");
    if (size <= 8) return taikai::GameRules(Othello<1>(size));
    return taikai::GameRules(Othello<2>(size));
}

}  // namespace
}  // namespace games

TAIKAI_EXPORT(taikai::game({.name = taikai::Othello::name,
                            .title = taikai::Othello::title,
                            .aliases = taikai::Othello::aliases,
                            .description = "Turn the discs that you enclose, and end with the most",
                            .params = {taikai::param::integer("size", "8", 4, 10, "Cells each way: 4, 6, 8 or 10")}},
                           games::create))

// Gomoku: five in a row wins. A move is a cell.
#include "stone_board.hpp"
#include "windows.hpp"

namespace games {
namespace {

template <std::size_t Words>
class Gomoku {
public:
    Gomoku(int size, bool exactly_five) : board_(size, size), exactly_five_(exactly_five) {}

    GameDescription description() const {
        return {.width = size(),
                .height = size(),
                .max_moves = board_.grid.cells(),
                .max_plies = board_.grid.cells(),
                .alternates = true,
                .fills_cells = true,
                .symmetries = 8,
                .look = wooden(taikai::BoardLayout::intersections)};
    }

    GameMoves moves() const { return board_.empty().as_moves(); }
    bool is_legal(Move cell) const { return !board_.is_won && board_.is_empty(cell); }
    void play(Move cell) { board_.place(cell, makes_five(board_.mine(), cell)); }
    int side() const { return board_.side; }
    bool is_over() const { return board_.is_won || !board_.empty().any(); }
    int final_score() const { return board_.is_won ? -1 : 0; }
    int owner(int cell) const { return board_.owner(cell); }
    int plies_left() const { return board_.empty().count(); }
    int playout(taikai::Random& random) { return fill_at_random(*this, random); }

    // Threats that decide the game come first, and otherwise the lines that each side can still complete.
    int evaluate() const {
        constexpr int decided = 100'000;
        const Prospects mine = prospects(board_.mine(), board_.theirs());
        const Prospects theirs = prospects(board_.theirs(), board_.mine());
        if (mine.fives > 0) return 3 * decided;
        if (theirs.fives > 1) return -2 * decided;
        // Whoever moves gets to use its lines first.
        const int lead = 3 * mine.worth - 2 * theirs.worth;
        if (theirs.fives == 0 && mine.open_threes > 0) return decided + lead;
        if (theirs.fives + theirs.open_threes > 1 && mine.threes == 0) return -decided / 2 + lead;
        return lead;
    }

    // The empty cells within two of a stone, those in the fullest windows first. If a five can be made or must be
    // stopped, only that.
    GameMoves likely_moves() const {
        if (!board_.occupied().any()) return {size() / 2 * size() + size() / 2};
        const auto [my_twos, my_threes, my_fours] = extensions(board_.mine(), board_.theirs());
        if (my_fours.any()) return my_fours.as_moves();
        const auto [their_twos, their_threes, their_fours] = extensions(board_.theirs(), board_.mine());
        if (their_fours.any()) return their_fours.as_moves();

        const Cells touching = board_.grid.grown(board_.occupied());
        Cells left = board_.grid.grown(touching) - board_.occupied();
        GameMoves moves;
        for (const Cells& rank : {my_threes, their_threes & touching, my_twos & their_twos & touching,
                                  my_twos & touching, their_twos & touching, my_twos, touching, left}) {
            (rank & left).for_each([&](int cell) { moves.push_back(cell); });
            left -= rank;
        }
        return moves;
    }

    Gomoku transformed(int symmetry) const {
        Gomoku image = *this;
        image.board_ = board_.mapped([&](int cell) { return transformed_move(cell, symmetry); });
        return image;
    }
    Move transformed_move(Move cell, int symmetry) const { return taikai::square_symmetry(cell, size(), symmetry); }

    void set_up(std::span<const CellContent> cells, int side) {
        board_.fill(cells, side);
        board_.settle("XO", [&](const Cells& stones, int /*side*/) {
            bool found = false;
            stones.for_each([&](int cell) { found = found || makes_five(stones, cell); });
            return found;
        });
    }

private:
    using Cells = CellSet<Words>;

    struct Prospects {
        int fives = 0;  // cells that would win at once
        int threes = 0;
        int open_threes = 0;  // axes with a three that can become an unstoppable four
        int worth = 0;
    };

    int size() const { return board_.grid.width(); }

    bool makes_five(const Cells& stones, int cell) const {
        return may_make_five(stones, cell) && measures_five(stones, cell);
    }

    // A quick test that ignores the edges: a five needs three stones on one side of the cell, or two on each.
    bool may_make_five(const Cells& stones, int cell) const {
        const Bits after = stones.word_from(cell);
        const Bits before = stones.word_from(cell - 63);
        Bits found = 0;
        for (const Step axis : axes) {
            const int step = board_.grid.distance(axis);
            const Bits two_after = after >> step & after >> 2 * step;
            const Bits two_before = (before << step & before << 2 * step) >> 63;
            found |= (two_after & (two_before | after >> 3 * step)) | (two_before & before >> (63 - 3 * step));
        }
        return (found & 1) != 0;
    }

    [[gnu::noinline]] bool measures_five(const Cells& stones, int cell) const {
        return std::ranges::any_of(axes, [&](Step axis) {
            const int length = board_.grid.line_length(stones, cell, axis);
            return exactly_five_ ? length == 5 : length >= 5;
        });
    }

    Prospects prospects(const Cells& own, const Cells& other) const {
        const Cells empty = board_.empty();
        Prospects found;
        Cells winning;
        for (const Step axis : axes) {
            const Windows<Words, 5> windows(board_.grid, axis, own, other, exactly_five_);
            winning |= windows.cells_of(4) & empty;
            found.threes += windows.holding(3).count();
            found.open_threes += windows.open(3, empty).any() ? 1 : 0;
            found.worth +=
                windows.holding(1).count() + 5 * windows.holding(2).count() + 4 * windows.open(2, empty).count();
        }
        found.fives = winning.count();
        found.worth += 25 * found.threes + 30 * found.open_threes + 40 * found.fives;
        return found;
    }

    // The empty cells of the windows that hold two, three and four stones.
    std::array<Cells, 3> extensions(const Cells& own, const Cells& other) const {
        std::array<Cells, 3> cells{};
        for (const Step axis : axes) {
            const Windows<Words, 5> windows(board_.grid, axis, own, other, exactly_five_);
            for (std::size_t stones = 2; stones <= 4; ++stones) cells[stones - 2] |= windows.cells_of(stones) - own;
        }
        return cells;
    }

    StoneBoard<Words> board_;
    bool exactly_five_;
};

// The usual board gets a smaller position, which is quicker.
taikai::GameRules create(const taikai::Params& params) {
    const auto size = static_cast<int>(params.integer("size"));
    const bool exactly_five = params.text("rule") == "standard";
    if (size <= 16) return taikai::GameRules(Gomoku<4>(size, exactly_five));
    return taikai::GameRules(Gomoku<7>(size, exactly_five));
}

}  // namespace
}  // namespace games

TAIKAI_EXPORT(taikai::game({.name = "gomoku",
                            .title = "Gomoku",
                            .aliases = "五目並べ",
                            .description = "Five in a row wins",
                            .params = {taikai::param::integer("size", "15", 5, 20, "Lines each way"),
                                       taikai::param::choice("rule", "freestyle", "freestyle standard",
                                                             "Under standard, six or more in a row do not win")}},
                           games::create))

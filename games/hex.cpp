// Hex: the first player joins the top and the bottom, the second the left and the right. A move is a cell.
#include "stone_board.hpp"

namespace games {
namespace {

template <std::size_t Words>
class Hex {
public:
    explicit Hex(int size) : board_(size, size) {}

    GameDescription description() const {
        return {.width = size(),
                .height = size(),
                .max_moves = board_.grid.cells(),
                .max_plies = board_.grid.cells(),
                .alternates = true,
                .fills_cells = true,
                .symmetries = 2,
                .look{.layout = taikai::BoardLayout::hexagons,
                      .coloured_edges = true,
                      .ground{0xefe9dc, 0x39404e},
                      .grid{0x8d8574, 0x7d8798},
                      .last_cell{0xffe29a, 0x5d6a82},
                      .legal_move{0x6d6656, 0xc3cbda},
                      .sides{{{.name = "Red", .colour{0xd23b32, 0xf0625a}, .last_move{0xffffff}},
                              {.name = "Blue", .colour{0x2563d4, 0x4384f5}, .last_move{0xffffff}}}}}};
    }

    GameMoves moves() const { return board_.empty().as_moves(); }
    bool is_legal(Move cell) const { return !board_.is_won && board_.is_empty(cell); }
    void play(Move cell) {
        const Cells stone = Cells::only(cell);
        Cells& joined = joined_[board_.side];
        bool wins = false;
        if ((stone & (neighbours(joined) | first_edge(side()))).any()) {
            joined |= flooded(stone, board_.mine() - joined);
            wins = (joined & last_edge(side())).any();
        }
        board_.place(cell, wins);
    }
    int side() const { return board_.side; }
    // A full board always has a winner.
    bool is_over() const { return board_.is_won; }
    int final_score() const { return -1; }
    int owner(int cell) const { return board_.owner(cell); }
    int plies_left() const { return board_.empty().count(); }

    int playout(taikai::Random& random) const {
        return fill_at_random(random, [](int /*side*/, Move /*cell*/) {});
    }
    int playout(taikai::Random& random, taikai::PlayoutMoves made) const {
        return fill_at_random(random, [made](int owner, Move cell) { made.add(owner, cell); });
    }

    int evaluate() const { return remoteness(1 - side()) - remoteness(side()); }

    // The only symmetry that keeps the colours is a half turn.
    Hex transformed(int symmetry) const {
        Hex image = *this;
        image.board_ = board_.mapped([&](int cell) { return transformed_move(cell, symmetry); });
        image.find_joined();
        return image;
    }
    Move transformed_move(Move cell, int symmetry) const {
        return symmetry == 0 ? cell : board_.grid.cells() - 1 - cell;
    }

    void set_up(std::span<const CellContent> cells, int side) {
        board_.fill(cells, side);
        board_.settle("XO", [&](const Cells& stones, int owner) { return connects(stones, owner); });
        find_joined();
    }

private:
    using Cells = CellSet<Words>;
    template <class Value>
    using ByCell = std::array<Value, Cells::capacity>;

    int size() const { return board_.grid.width(); }
    const Cells& stones_of(int owner) const { return board_.stones[static_cast<std::size_t>(owner)]; }
    Cells first_edge(int owner) const { return owner == 0 ? board_.grid.edge(-down) : board_.grid.edge(-right); }
    Cells last_edge(int owner) const { return owner == 0 ? board_.grid.edge(down) : board_.grid.edge(right); }

    // Playing on cannot change the winner, so the mover gets a random half of the empty cells all at once.
    int fill_at_random(taikai::Random& random, auto tell) const {
        if (board_.is_won) return -1;
        Cells stones = board_.mine();
        GameMoves empty = moves();
        for (std::size_t left = empty.size(); left > empty.size() / 2; --left) {
            Move& chosen = empty[random.below(left)];
            stones |= Cells::only(chosen);
            tell(side(), chosen);
            chosen = empty[left - 1];
        }
        for (std::size_t i = 0; i < empty.size() / 2; ++i) tell(1 - side(), empty[i]);
        return connects(stones, side()) ? 1 : -1;
    }

    Cells neighbours(const Cells& cells) const {
        const Grid<Words>& grid = board_.grid;
        const Cells east = grid.moved(cells, right);
        const Cells west = grid.moved(cells, -right);
        return east | west | grid.moved(cells | east, -down) | grid.moved(cells | west, down);
    }

    // `front`, and all of `stones` that a chain leads to from there.
    Cells flooded(Cells front, const Cells& stones) const {
        Cells reached;
        for (; front.any(); front = (neighbours(front) & stones) - reached) reached |= front;
        return reached;
    }

    bool connects(const Cells& stones, int owner) const {
        return (flooded(stones & first_edge(owner), stones) & last_edge(owner)).any();
    }

    void find_joined() {
        joined_ = {flooded(stones_of(0) & first_edge(0), stones_of(0)),
                   flooded(stones_of(1) & first_edge(1), stones_of(1))};
    }

    // How far a side is from joining its edges, by its best empty cell. Having several such cells is a little better.
    int remoteness(int owner) const {
        const Cells empty = board_.empty();
        const ByCell<Cells> links = links_of(owner);
        const ByCell<int> from_first = distances(first_edge(owner), owner, links);
        const ByCell<int> from_last = distances(last_edge(owner), owner, links);
        int least = 2 * unreachable;
        int ways = 0;
        empty.for_each([&](unsigned cell) {
            const int length = from_first[cell] + from_last[cell];
            ways = length < least ? 1 : ways + (length == least ? 1 : 0);
            least = std::min(least, length);
        });
        return 100 * least - std::min(ways, 99);
    }

    // For each empty cell, the empty cells that touch it or touch the same chain of the side's stones.
    ByCell<Cells> links_of(int owner) const {
        const Cells empty = board_.empty();
        ByCell<Cells> links;
        empty.for_each([&](int cell) { links[static_cast<unsigned>(cell)] = neighbours(Cells::only(cell)) & empty; });
        Cells seen;
        stones_of(owner).for_each([&](int stone) {
            if (seen.contains(stone)) return;
            const Cells chain = flooded(Cells::only(stone), stones_of(owner));
            const Cells around = neighbours(chain) & empty;
            around.for_each([&](unsigned cell) { links[cell] |= around; });
            seen |= chain;
        });
        return links;
    }

    // The "two-distance" of each empty cell from an edge: one more than that of its second nearest link, because the
    // opponent would take the nearest. Where only single links lead on, they count at a high price.
    ByCell<int> distances(const Cells& edge, int owner, const ByCell<Cells>& links) const {
        ByCell<int> distance;
        distance.fill(unreachable);
        Cells left = board_.empty();
        Cells front = (edge | neighbours(flooded(edge & stones_of(owner), stones_of(owner)))) & left;
        Cells linked_once;
        Cells linked_twice;
        for (int steps = 1; front.any(); ++steps) {
            front.for_each([&](unsigned cell) {
                distance[cell] = steps;
                linked_twice |= linked_once & links[cell];
                linked_once |= links[cell];
            });
            left -= front;
            front = linked_twice & left;
            if (front.any()) continue;
            front = linked_once & left;
            steps += 5;
        }
        return distance;
    }

    static constexpr int unreachable = 4000;

    StoneBoard<Words> board_;
    // Each side's stones that a chain joins to its first edge. They follow from the stones, whatever the order of play.
    std::array<Cells, 2> joined_{};
};

// The usual board gets a smaller position, which is quicker.
taikai::GameRules create(const taikai::Params& params) {
    const auto size = static_cast<int>(params.integer("size"));
    if (size <= 11) return taikai::GameRules(Hex<2>(size));
    return taikai::GameRules(Hex<6>(size));
}

}  // namespace
}  // namespace games

TAIKAI_EXPORT(taikai::game({.name = "hex",
                            .title = "Hex",
                            .description = "Join your two edges of a board of hexagons",
                            .params = {taikai::param::integer("size", "11", 2, 19, "Cells along each edge")}},
                           games::create))

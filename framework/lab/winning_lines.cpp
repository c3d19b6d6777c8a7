#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include <taikai/lab/winning_lines.hpp>

namespace taikai::lab {
namespace {

using CellChain = std::vector<int>;

struct GridStep {
    int right = 0;
    int down = 0;
};

// The last is no axis among hexagons.
constexpr std::array<GridStep, 4> grid_axes{{{1, 0}, {0, 1}, {1, -1}, {1, 1}}};

std::span<const GridStep> axes_of(const GameDescription& game) {
    return std::span(grid_axes).first(game.look.layout == BoardLayout::hexagons ? 3 : 4);
}

// The next cell along an axis, forwards (+1) or backwards (-1), if `side` has a piece there.
std::optional<int> own_neighbour(const Position& position, int side, int cell, GridStep axis, int way) {
    const GameDescription& game = position.description();
    const int column = cell % game.width + way * axis.right;
    const int row = cell / game.width + way * axis.down;
    if (column < 0 || column >= game.width || row < 0 || row >= game.height) return std::nullopt;
    const int next = row * game.width + column;
    return position.owner(next) == side ? std::optional(next) : std::nullopt;
}

// For each axis, the unbroken row of one side's pieces.
std::vector<CellChain> rows_through(const Position& position, int side, int cell) {
    std::vector<CellChain> rows;
    rows.reserve(grid_axes.size());
    for (const GridStep axis : axes_of(position.description())) {
        int first = cell;
        while (const auto before = own_neighbour(position, side, first, axis, -1)) first = *before;
        CellChain row{first};
        while (const auto next = own_neighbour(position, side, row.back(), axis, +1)) row.push_back(*next);
        rows.push_back(std::move(row));
    }
    return rows;
}

Outcome win_for(int side) { return side == 0 ? Outcome::first_wins : Outcome::second_wins; }

// Learns from the moves that it is shown which lengths of row win.
class RowEvidence {
public:
    // Returns the rows that the move made.
    std::vector<CellChain> play(Position& position, Move move) {
        const int mover = position.side();
        const int cell = position.cell_to_fill(move);
        position.play(move);
        std::vector<CellChain> rows = cell < 0 ? std::vector<CellChain>() : rows_through(position, mover, cell);
        if (position.outcome() == win_for(mover)) wins_.push_back(rows);
        else if (position.outcome() == win_for(1 - mover)) wins_.emplace_back();
        else std::ranges::transform(rows, std::inserter(harmless_, harmless_.end()), &CellChain::size);
        return rows;
    }

    bool wins(const CellChain& row) const { return !harmless_.contains(row.size()); }

    bool explains_every_win() const {
        return std::ranges::all_of(wins_, [&](const std::vector<CellChain>& rows) {
            return std::ranges::any_of(rows, [&](const CellChain& row) { return wins(row); });
        });
    }

private:
    std::set<std::size_t> harmless_;            // the lengths that have been made without winning
    std::vector<std::vector<CellChain>> wins_;  // the winner's rows through each last move
};

void play_random_games(const Position& start, RowEvidence& evidence) {
    constexpr int games = 200;
    std::uint64_t draws = 0;
    for (int game = 0; game < games; ++game) {
        Position position = start;
        for (int ply = 0; ply < start.description().max_plies && !position.is_over(); ++ply) {
            const GameMoves moves = position.moves();
            evidence.play(position, moves[mix(++draws) % moves.size()]);
        }
    }
}

std::vector<CellChain> winning_rows(const Line& line) {
    RowEvidence evidence;
    std::vector<CellChain> rows;
    Position position = line.start;
    for (const Move move : line.moves) rows = evidence.play(position, move);
    if (evidence.explains_every_win()) play_random_games(line.start.start(), evidence);
    if (!evidence.explains_every_win()) return {};
    std::erase_if(rows, [&](const CellChain& row) { return !evidence.wins(row); });
    return rows;
}

// A shortest one between the side's edges: the first player's are top and bottom.
std::vector<CellChain> joining_chain(const Position& position, int side) {
    const GameDescription& game = position.description();
    const auto progress = [&](int cell) { return side == 0 ? cell / game.width : cell % game.width; };
    const int far_edge = progress(game.grid_cells() - 1);
    std::map<int, int> leads_to;  // the next cell on the way to the far edge
    std::deque<int> waiting;
    const auto reach = [&](int cell, int from) {
        if (leads_to.emplace(cell, from).second) waiting.push_back(cell);
    };
    for (int cell = 0; cell < game.grid_cells(); ++cell)
        if (progress(cell) == far_edge && position.owner(cell) == side) reach(cell, cell);
    for (; !waiting.empty() && progress(waiting.front()) > 0; waiting.pop_front())
        for (const GridStep axis : axes_of(game))
            for (const int way : {-1, +1})
                if (const auto next = own_neighbour(position, side, waiting.front(), axis, way))
                    reach(*next, waiting.front());
    if (waiting.empty()) return {};
    CellChain chain{waiting.front()};
    while (progress(chain.back()) != far_edge) chain.push_back(leads_to.at(chain.back()));
    return {chain};
}

}  // namespace

std::vector<std::vector<int>> winning_lines(const Line& line) {
    const GameDescription& game = line.position.description();
    const Outcome outcome = line.position.outcome();
    const bool is_won = outcome == win_for(0) || outcome == win_for(1);
    if (!is_won || !game.fills_cells || game.grid_cells() == 0) return {};
    if (game.look.coloured_edges && game.look.layout == BoardLayout::hexagons)
        return joining_chain(line.position, outcome == win_for(0) ? 0 : 1);
    return winning_rows(line);
}

}  // namespace taikai::lab

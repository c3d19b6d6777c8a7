// The built-in Othello as a plugin, with the same evaluation and playout, to measure what the interface costs.
#include <taikai/sdk/game.hpp>
#include <taikai/sdk/mcts/playout.hpp>
#include <taikai/sdk/search/othello_positional.hpp>

namespace {

using taikai::Move;
using taikai::Othello;

class OthelloPlugin {
public:
    static taikai::GameDescription description() { return Othello::description(); }

    taikai::GameMoves moves() const {
        return playable_ != 0 ? taikai::moves_in(playable_) : taikai::GameMoves{Othello::pass};
    }
    bool is_legal(Move move) const {
        if (move < Othello::pass) return (playable_ & taikai::bit(move)) != 0;
        return move == Othello::pass && playable_ == 0 && !is_over();
    }
    void play(Move move) { playable_ = game_.play_for_move_set(move); }
    int side() const { return game_.side(); }
    bool is_over() const { return playable_ == 0 && game_.their_playable() == 0; }
    int final_score() const { return game_.final_score(); }
    int owner(int cell) const { return game_.owner(cell); }
    int plies_left() const { return game_.empties(); }
    std::uint64_t hash() const { return game_.hash(); }
    int evaluate() const { return taikai::search::othello::positional(game_); }
    int playout(taikai::Random& random) const { return taikai::mcts::playout(game_, random); }

    OthelloPlugin transformed(int symmetry) const { return OthelloPlugin(game_.transformed(symmetry)); }
    static Move transformed_move(Move move, int symmetry) { return Othello::transformed_move(move, symmetry); }
    void set_up(std::span<const taikai::CellContent> cells, int side) {
        std::vector<int> owners(cells.size());
        std::ranges::transform(cells, owners.begin(), &taikai::CellContent::piece);
        *this = OthelloPlugin(Othello::from_cells(owners, side));
    }

    explicit OthelloPlugin(const Othello& game = {}) : game_(game), playable_(game.playable()) {}

private:
    Othello game_;
    taikai::Bits playable_;
};

}  // namespace

TAIKAI_EXPORT(taikai::game<OthelloPlugin>({.name = "othello-plugin", .description = "Othello, for the benchmark"}))

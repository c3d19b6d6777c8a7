// An evaluation: say how good a position is for the side to move. Taikai's search does the rest, and
// counts its nodes. `taikai list` shows the parameters that it brings, such as depth and table.
#include <bit>
#include <cstdlib>

#include <taikai/sdk/search.hpp>

namespace {

struct Bot {
    // In Othello, corners are safe for ever, and it pays to have more moves than the opponent.
    static int evaluate(const taikai::Othello& position) {
        constexpr taikai::Bits corners = 0x8100000000000081;
        const int corner_lead = std::popcount(position.mine & corners) - std::popcount(position.theirs & corners);
        return 10 * corner_lead + std::popcount(position.playable()) - std::popcount(position.their_playable());
    }

    // In the other built-in games, cells near the middle lie on more lines.
    template <taikai::Game Game>
    static int evaluate(const Game& position) {
        int value = 0;
        for (int cell = 0; cell < Game::width * Game::height; ++cell) {
            if (position.owner(cell) == taikai::nobody) continue;
            const int worth = Game::width - std::abs(cell % Game::width - Game::width / 2) -
                              std::abs(cell / Game::width - Game::height / 2);
            value += position.owner(cell) == position.side() ? worth : -worth;
        }
        return value;
    }

    // In any other game, begin with the game's own opinion. position.cell(number) tells what a cell holds.
    static double evaluate(const taikai::AnyPosition& position) { return position.evaluate(); }
};

}  // namespace

TAIKAI_EXPORT(taikai::search_ai<Bot>({.name = "@name@", .description = "Likes corners, choice and the middle"}))

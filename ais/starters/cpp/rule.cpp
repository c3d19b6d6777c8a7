// A rule: list the moves that you like best, and Taikai draws one of them at random.
#include <taikai/sdk/ai.hpp>

namespace {

struct Bot {
    // With this, `const auto&` plays every game. For one built-in game, remove it and write `const taikai::Othello&`,
    // `Connect4` or `TicTacToe`.
    static constexpr bool plays_any_game = true;

    static taikai::GameMoves candidates(const auto& position, taikai::Turn& turn) {
        taikai::GameMoves best;
        int best_rating = 0;
        for (const taikai::Move move : turn.legal()) {
            ++turn.work().nodes;
            const int rating = rate(taikai::after(position, move), position.side());
            if (!best.empty() && rating < best_rating) continue;
            if (rating > best_rating) best.clear();
            best_rating = rating;
            best.push_back(move);
        }
        return best;
    }

    // How good our move was.
    static int rate(const auto& next, int us) {
        if (next.is_over()) return 10'000 * score_for(us, next);
        if (next.side() == us) return 0;  // it earned another move, so the opponent has no choice at all
        for (const taikai::Move reply : next.moves()) {
            const auto then = taikai::after(next, reply);
            if (then.is_over() && score_for(us, then) < 0) return -10'000;
        }
        return -static_cast<int>(next.moves().size());  // leave the opponent little choice
    }

    // final_score() is for the side to move.
    static int score_for(int side, const auto& finished) {
        return finished.side() == side ? finished.final_score() : -finished.final_score();
    }
};

}  // namespace

TAIKAI_EXPORT(taikai::ai<Bot>({.name = "@name@", .description = "Wins, blocks, or leaves the fewest replies"}))

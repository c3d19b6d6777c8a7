// A game keeps to what its description promises. The watched rules test the scores and the number of moves.
#include <algorithm>

#include <fmt/format.h>

#include <taikai/check/game_tests.hpp>

namespace taikai::check {
namespace {

void demand_within_limits(bool holds, const std::string& detail, const char* advice) {
    if (!holds) throw GameCheckFailed(GameCheck::limits, detail, advice);
}

void demand_one_cell_filled(const Position& before, Move move, const Position& next) {
    int filled = 0;
    int emptied = 0;
    for (int cell = 0; cell < before.description().grid_cells(); ++cell) {
        const bool was_empty = before.cell(cell).piece == no_piece;
        const bool is_empty = next.cell(cell).piece == no_piece;
        filled += was_empty && !is_empty ? 1 : 0;
        emptied += is_empty && !was_empty ? 1 : 0;
    }
    if (emptied == 0 && filled == (move == before.description().pass ? 0 : 1)) return;
    throw GameCheckFailed(GameCheck::limits,
                          fmt::format("the last move fills {} cells and empties {}, though it says that it "
                                      "`fills_cells`, one with each move",
                                      filled, emptied),
                          "Leave `fills_cells` out of its description.");
}

void demand_true_plies_left(SampleGames& games, const SampleGame& game) {
    int later_plies = 0;
    for (std::size_t ply = game.moves.size(); ply-- > 0;) {
        later_plies += game.moves[ply] == game.now().description().pass ? 0 : 1;
        const int claimed = game.positions[ply].empties();
        if (claimed >= later_plies) continue;
        games.point_to(ply);
        throw GameCheckFailed(GameCheck::limits,
                              fmt::format("plies_left() is {}, but a game went on for {}", claimed, later_plies),
                              "Return a number that no game from here passes, or leave plies_left() out.");
    }
}

// Only the author knows who should win, but these figures show a wrong sign at a glance.
class RandomResults {
public:
    void add(const SampleGame& game) {
        ++games_;
        const Outcome outcome = game.now().outcome();
        if (outcome != Outcome::first_wins && outcome != Outcome::second_wins) return;
        const int last_mover = game.positions[game.moves.size() - 1].side();
        ++(last_mover == (outcome == Outcome::first_wins ? 0 : 1) ? last_mover_won_ : last_mover_lost_);
    }

    std::string remark() const {
        return fmt::format(
            "Of {} random games, whoever made the last move won {} and lost {}. If that is the wrong "
            "way round, final_score() is not for side().",
            games_, last_mover_won_, last_mover_lost_);
    }

private:
    int games_ = 0;
    int last_mover_won_ = 0;
    int last_mover_lost_ = 0;
};

}  // namespace

Finding check_limits(SampleGames& games) {
    const GameDescription& described = games.game().description;
    const Position start(games.game());
    demand_within_limits(start.side() == 0, "side 1 is to move", "The player who starts is side 0.");
    demand_within_limits(!start.is_over(), "the game is already over", "Let the first position have a move.");
    RandomResults results;
    games.for_each_position([&](const SampleGame& game) {
        if (game.is_over && game.is_random()) results.add(game);
        if (game.is_over) demand_true_plies_left(games, game);
        if (game.is_over) return;
        games.for_some_moves([&](Move move, const Position& next) {
            demand_within_limits(!described.alternates || next.side() != game.now().side(),
                                 "the same side is to move again, though it says that it `alternates`",
                                 "Change sides after every move, the last included, or leave `alternates` out.");
            if (described.fills_cells) demand_one_cell_filled(game.now(), move, next);
            next.moves();
        });
    });
    return {Verdict::pass, results.remark()};
}

}  // namespace taikai::check

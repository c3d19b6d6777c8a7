#include <algorithm>

#include <taikai/base/text.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/html/html_games.hpp>
#include <taikai/lab/rehearsal.hpp>
#include <taikai/process/job.hpp>
#include <taikai/rules/game_fault.hpp>
#include <taikai/rules/loaded_game.hpp>

namespace taikai::lab {
namespace {

// All that the routes ask of the rules, except for perfect play, which the game's trial has been through.
void ask_the_rules(Line line) {
    while (line.play_forced_pass()) continue;
    line_for_page(line);
    for (const Move move : line.position.moves()) {
        line.position.legal_move_text(move);
        line.position.move_path(move);
        const Position after = line.position.after(move);
        board_text(after);
        after.must_pass();
    }
}

}  // namespace

void rehearse(const Request& request, const Position& game, Limits::Time time_limit) {
    if (!is_users_game(game)) return;
    Job job([&](JobLink& link) {
        try {
            ask_the_rules(request.line(game));
        } catch (const std::exception& error) {
            return link.send(error.what());  // the route will meet it again, and can survive it
        }
        link.send("done");
    });
    // A limit that is meant to hurry the AIs must leave time to start a process.
    const Limits::Time patience = std::max<Limits::Time>(time_limit, std::chrono::seconds(2));
    try {
        if (job.receive(Clock::now() + patience)) return;
    } catch (const JobEnded& ended) {
        // The process has usually said which of the game's functions failed.
        const std::string ending = ended.what();
        const std::size_t own_words = ending.find(GameFault(game.game(), "").what());
        throw own_words != std::string::npos ? GameFault(ending.substr(own_words)) : GameFault(game.game(), ending);
    }
    throw GameFault(game.game(), "hung: its rules did not answer within " + duration_text(patience));
}

}  // namespace taikai::lab

#include <algorithm>

#include <taikai/base/error.hpp>
#include <taikai/base/text.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/html/html_games.hpp>
#include <taikai/lab/rehearsal.hpp>
#include <taikai/lab/winning_lines.hpp>
#include <taikai/process/job.hpp>
#include <taikai/rules/game_fault.hpp>
#include <taikai/rules/loaded_game.hpp>

namespace taikai::lab {
namespace {

// All that the routes ask of the rules, except for perfect play, which the game's trial has been through.
void ask_the_rules(Line line) {
    while (line.play_forced_pass()) continue;
    line_for_page(line);
    winning_lines(line);
    for (const Move move : line.position.moves()) {
        line.position.legal_move_text(move);
        line.position.move_path(move);
        const Position after = line.position.after(move);
        board_text(after);
        after.must_pass();
    }
}

std::string await_message(Job& job, const Position& game, Limits::Time time_limit, const std::function<void()>& check) {
    // A limit that is meant to hurry the AIs must leave time to start a process.
    const Limits::Time patience = std::max<Limits::Time>(time_limit, std::chrono::seconds(2));
    try {
        for (const Clock::time_point deadline = Clock::now() + patience; Clock::now() < deadline; check())
            if (auto message = job.receive(Clock::now() + std::chrono::milliseconds(100))) return std::move(*message);
    } catch (const JobEnded& ended) {
        // The process has usually said which of the game's functions failed.
        const std::string ending = ended.what();
        const std::size_t own_words = ending.find(GameFault(game.game(), "").what());
        if (own_words != std::string::npos) throw GameFault(ending.substr(own_words));
        throw GameFault(game.game(), ending);
    }
    throw GameFault(game.game(), "hung: its rules did not answer within " + duration_text(patience));
}

}  // namespace

std::string run_apart(const Position& game, Limits::Time time_limit, const std::function<std::string()>& work,
                      const std::function<void()>& check) {
    if (!is_users_game(game)) return work();
    constexpr char succeeded = '+';  // a message's last byte
    constexpr char failed = '-';
    Job job([&](JobLink& link) {
        try {
            link.send(work() + succeeded);
        } catch (const std::exception& error) {
            link.send(std::string(error.what()) + failed);
        }
    });
    std::string message = await_message(job, game, time_limit, check);
    const bool has_failed = message.ends_with(failed);
    message.pop_back();
    if (has_failed) throw WorkFailed(message);
    return message;
}

void rehearse(const Request& request, const Position& game, Limits::Time time_limit) {
    if (!is_users_game(game)) return;
    run_apart(game, time_limit, [&] {
        try {
            ask_the_rules(request.line(game));
        } catch (const InputError& error) {
            return std::string(error.what());  // the route will meet it again, and refuse the request
        }
        return std::string();
    });
}

}  // namespace taikai::lab

#include <algorithm>

#include <taikai/check/subject.hpp>
#include <taikai/sdk/random.hpp>

namespace taikai::check {
namespace {

constexpr std::uint64_t games_played = 6;
// A slow AI is asked less, since the other checks repeat these games several times.
constexpr double most_thinking_seconds = 1.5;
constexpr std::size_t least_exchanges = 4;

using Wanted = bool (*)(const Line&);

bool is_last_cell(const Line& line) { return line.position.empties() == 1; }
bool has_one_move(const Line& line) { return line.position.moves().size() == 1 && line.position.empties() > 1; }
bool follows_pass(const Line& line) { return line.moves.back() == line.start.rules().pass; }
bool can_force_pass(const Line& line) {
    return std::ranges::any_of(line.position.moves(), [&](Move move) { return line.position.after(move).must_pass(); });
}
bool can_end_early(const Line& line) {
    return line.position.empties() > 1 &&
           std::ranges::any_of(line.position.moves(), [&](Move move) { return line.position.after(move).is_over(); });
}

// Positions that a few whole games may never reach. They are so late that any search ends without a budget.
std::vector<std::vector<Move>> awkward_endings(const Position& game) {
    constexpr int most_plies = 200'000;
    constexpr int most_empties = 5;
    std::vector<Wanted> wanted = {is_last_cell, has_one_move, can_end_early};
    if (game.rules().pass != no_move) wanted.insert(wanted.end(), {follows_pass, can_force_pass});
    std::vector<std::vector<Move>> found;
    Random random(1);
    // A game that cannot tell how soon it will end has no such position.
    if (game.empties() == game.description().max_plies && !game.description().fills_cells) return found;
    for (int plies = 0; plies < most_plies && !wanted.empty();) {
        for (Line line(game); !line.position.is_over(); line.play(random.pick(line.position.moves()))) {
            ++plies;
            if (line.position.empties() > most_empties || line.position.must_pass()) continue;
            if (std::erase_if(wanted, [&](Wanted test) { return test(line); }) > 0) found.push_back(line.moves);
        }
    }
    return found;
}

PlayedGame play_game(const Subject& subject, std::uint64_t number, double& seconds) {
    Random opponent(number);
    PlayedGame game{.seed = opponent() >> 11};
    RemotePlayer player = subject.start();
    player.new_game(game.seed);
    for (Line line(subject.entrant().game); !line.position.is_over(); line.play_forced_pass()) {
        if (line.position.side() != static_cast<int>(number % 2)) {
            line.play(opponent.pick(line.position.moves()));
            continue;
        }
        if (seconds > most_thinking_seconds && game.exchanges.size() >= least_exchanges) break;
        const Answer answer = subject.ask(player, subject.question(line.moves, subject.quick_limits()));
        seconds += answer.seconds;
        game.exchanges.push_back({line.moves, answer});
        line.play(answer.move);
    }
    return game;
}

}  // namespace

Transcript play_whole_games(const Subject& subject) {
    Transcript played;
    double seconds = 0;
    for (std::uint64_t number = 0; number < games_played && (number < 2 || seconds < most_thinking_seconds); ++number)
        played.push_back(play_game(subject, number, seconds));
    return played;
}

Transcript play_legal_games(const Subject& subject) {
    Transcript played = play_whole_games(subject);
    RemotePlayer player = subject.start();
    for (const std::vector<Move>& history : awkward_endings(subject.entrant().game)) {
        player.new_game(history.size());
        subject.ask(player, subject.question(history, subject.own_limits()));
    }
    return played;
}

}  // namespace taikai::check

#include <algorithm>
#include <iostream>

#include <taikai/base/text.hpp>
#include <taikai/check/print.hpp>

#include "check_request.hpp"
#include "options.hpp"
#include "progress.hpp"

namespace taikai::cli {
namespace {

int check_command(const Arguments& arguments) {
    using namespace std::chrono_literals;
    const OutputFormat format = read_format(arguments);
    const std::optional<Micros> timeout = read_positive_time(arguments, "timeout");
    CheckRequest request = read_check_request(arguments);

    ProgressLine progress;
    const auto show_progress = [&](double done, const std::string& what) { progress.show(done, printable(what)); };
    check::run_game_checks(request.games, timeout.value_or(10s), show_progress);

    // No player is at fault in a game that is wrong.
    std::vector<check::Candidate> players;
    const bool games_pass = std::ranges::none_of(request.games, &check::Checked::failed);
    if (games_pass && !request.players.empty()) {
        build_submissions(request.players);
        const Catalog catalog = read_catalog(arguments, request.plugin_paths);
        for (PlayerSpec player : request.players) {
            if (timeout) player.limits.timeout = timeout;
            const std::vector<Position> games = games_to_play(request, player, catalog);
            std::ranges::move(check::candidates_of(player, games, catalog), std::back_inserter(players));
        }
        check::run_checks(players, show_progress);
    }
    progress.clear();
    check::print_findings(std::cout, request.games, players, format);
    return games_pass && std::ranges::none_of(players, &check::Checked::failed) ? 0 : 1;
}

const CommandEntry check_entry({
    .name = "check",
    .group = Group::authors,
    .operand = "PATH",
    .summary = "Test a plugin's AIs and games, a script, or a config's game and players",
    .options = {{"game", "G",
                 "only this game; default: the config's, or the built-in ones and those that the AI names"},
                {"timeout", "TIME", "how long to wait for a move; default: 10s"},
                option::sandbox,
                option::plugin_path,
                option::format},
    .examples = {"taikai check mine/build/libmine.so", "taikai check bot.py --game othello", "taikai check class.yaml"},
    .run = check_command,
});

}  // namespace
}  // namespace taikai::cli

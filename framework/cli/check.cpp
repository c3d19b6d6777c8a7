#include <algorithm>
#include <iostream>

#include <taikai/base/text.hpp>
#include <taikai/check/print.hpp>

#include "options.hpp"
#include "progress.hpp"

namespace taikai::cli {
namespace {

bool looks_like_config(const std::filesystem::path& path) {
    const std::string extension = lower_case(path.extension().string());
    std::error_code ignored;
    return extension == ".yaml" || extension == ".yml" || extension == ".json" ||
           std::filesystem::exists(path / "tournament.yaml", ignored);
}

PlayerSpec lone_player(const std::string& text) {
    PlayerSpec player = parse_ai_text(text, std::filesystem::current_path(), "");
    const std::filesystem::path file = player.command.empty() ? player.plugin.string() : player.command.back();
    if (!file.empty() && !std::filesystem::is_regular_file(file)) throw InputError(text, "there is no such file");
    if (!player.plugin.empty()) player.name.clear();
    return player;
}

int check_command(const Arguments& arguments) {
    const std::string& path = arguments.required_operand("the path of a plugin, a script or a config");
    const OutputFormat format = read_format(arguments);
    const bool from_config = looks_like_config(path);
    const Config config = from_config ? load_players_config(path) : Config{.players = {lone_player(path)}};
    warn_of_all(config.warnings);
    std::vector<Position> games = from_config ? std::vector{config.game} : all_games();
    if (arguments.has("game")) games = {read_game(arguments)};

    const Catalog catalog = read_catalog(arguments, config.plugin_paths);
    std::vector<check::Candidate> candidates;
    for (PlayerSpec player : config.players) {
        if (arguments.has("timeout")) player.limits.timeout = read_positive_time(arguments, "timeout");
        std::ranges::move(check::candidates_of(player, games, catalog), std::back_inserter(candidates));
    }
    ProgressLine progress;
    check::run_checks(candidates, [&](double done, const std::string& what) { progress.show(done, printable(what)); });
    progress.clear();
    check::print_findings(std::cout, candidates, format);
    return std::ranges::any_of(candidates, &check::Candidate::failed) ? 1 : 0;
}

const CommandEntry check_entry({
    .name = "check",
    .group = Group::authors,
    .operand = "PATH",
    .summary = "Test a plugin, a script or a config's players for conformance",
    .options = {{"game", "G", "only this game; default: the config's, or all that the AI plays"},
                {"timeout", "TIME", "how long to wait for a move; default: 10s"},
                option::plugin_path,
                option::format},
    .examples = {"taikai check mine/build/libmine.so", "taikai check bot.py --game othello", "taikai check class.yaml"},
    .run = check_command,
});

}  // namespace
}  // namespace taikai::cli

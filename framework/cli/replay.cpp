#include <algorithm>
#include <iostream>

#include <fmt/format.h>

#include <taikai/analysis/game_graph.hpp>
#include <taikai/analysis/proof.hpp>
#include <taikai/base/text.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/input/scalars.hpp>
#include <taikai/input/text_file.hpp>
#include <taikai/print/commands.hpp>
#include <taikai/report/telling_losses.hpp>
#include <taikai/worker/rerun.hpp>

#include "analysis_options.hpp"

namespace taikai::cli {
namespace {

std::size_t read_seated_player(const Arguments& arguments, const std::string& seat, const RunInfo& info) {
    const std::vector<std::string> names = info.names();
    const auto found = std::ranges::find(names, arguments.required(seat));
    if (found == names.end()) throw InputError("--" + seat, unknown_name("player", arguments.required(seat), names));
    return static_cast<std::size_t>(found - names.begin());
}

// Returns the pair, once it is sure that the tournament has such a game.
Pair read_replayed_pair(const Arguments& arguments, const Results& results, std::uint64_t index) {
    const RunInfo& info = results.info();
    const std::size_t first = read_seated_player(arguments, "first", info);
    const std::size_t second = read_seated_player(arguments, "second", info);
    const Pair pair = pair_of(first, second);
    const std::optional<GameRange> games = results.planned_games(pair);
    if (games && games->size() == 0) throw InputError("--second", "these two do not meet in this tournament");
    if (games && (index < games->begin || index >= games->end))
        throw InputError(
            "--index", fmt::format("{} games are numbered from {} to {}",
                                   has_rounds(info.format) ? "this pair's" : "a pair's", games->begin, games->end - 1));
    if ((first == pair.a) != (index % 2 == 0)) {
        throw InputError("--index",
                         fmt::format("{} was first in game {}; {} is first in the {} games", info.players[second].name,
                                     index, info.players[first].name, first == pair.a ? "even" : "odd"));
    }
    return pair;
}

// It tells each step as it goes, since a crash ends this very process.
void play_again(const Arguments& arguments, const Results& results, const Pair& pair, std::uint64_t index,
                Replay& replay) {
    std::vector<MoveRecord> records;
    const auto before_move = [&](const Line& line) {
        const std::string where =
            reads_boards(line.start) ? "in \"" + position_text(line.position) + "\"" : where_in_game(line);
        std::cerr << fmt::format("move {}: {} is asked {}\n", line.moves.size() + 1,
                                 printable(replay.players[static_cast<std::size_t>(line.position.side())]), where);
    };
    const auto after_move = [&](const Line& line, const Answer& answer) {
        records.push_back(MoveRecord::of(line.moves.size(), &answer.work, answer.seconds));
        std::cerr << fmt::format("move {}: it plays {}{}{}\n", line.moves.size() + 1,
                                 line.position.move_text(answer.move),
                                 answer.value() ? fmt::format(", value {}", answer.work.value + 0.0) : "",
                                 answer.work.nodes > 0 ? ", " + counted(answer.work.nodes, "node") : "");
    };
    const Rerun rerun = rerun_game(results, pair, index, read_plugin_paths(arguments), before_move, after_move);
    replay.game = rerun.game;
    replay.game.records = std::move(records);
    for (const std::string& name : rerun.changed_players)
        replay.warnings.push_back(name + " has changed since the tournament");
    if (results.have_rules_changed()) return;  // the stored game may not even follow them
    const std::optional<GameRecord> stored = results.find_game(pair, index);
    if (!stored || (stored->line == rerun.game.line && stored->reason() == rerun.game.reason())) return;
    const auto parting = std::ranges::mismatch(stored->line.moves, rerun.game.line.moves).in1;
    replay.warnings.push_back(
        fmt::format("this game differs from the stored one from move {} on", parting - stored->line.moves.begin() + 1));
}

Review review_within(const GameRecord& game, Micros time) {
    ProgressLine progress;
    return review_in_time(game, time, with_progress(progress, "positions solved", 1));
}

void load_or_play(const Arguments& arguments, const Results& results, const Pair& pair, std::uint64_t index,
                  Replay& replay) {
    const auto [first, second] = pair.seats(index);
    replay.players = {results.info().players[first].name, results.info().players[second].name};
    replay.is_recorded = results.info().records_moves;
    if (arguments.has("rerun")) play_again(arguments, results, pair, index, replay);
    else if (std::optional<GameRecord> stored = results.find_game(pair, index)) replay.game = std::move(*stored);
    else
        throw InputError("--index",
                         fmt::format("game {} was not kept, or not played; add --rerun to play it now", index));
}

std::vector<Loss> read_losses(const Arguments& arguments, const Results& results) {
    for (const char* flag : {"first", "second", "index"})
        if (arguments.has(flag))
            throw InputError("--player", fmt::format("it picks a game itself, so leave out --{}", flag));
    const std::size_t player = read_seated_player(arguments, "player", results.info());
    const Summary summary = summarize(results);
    std::vector<Loss> losses = telling_losses(results, summary, player);
    if (!losses.empty()) return losses;
    const bool has_lost = summary.players[player].record().losses > 0;
    throw InputError("--player", summary.name_of(player) +
                                     (has_lost ? "'s lost games were not kept; run it again with `--keep-games all`"
                                               : " has lost no game"));
}

// The first in which a losing move is found, or else the first of all.
std::pair<Loss, Review> explained_loss(const std::vector<Loss>& losses, Micros solve_time) {
    constexpr std::size_t most_timed_tries = 3;
    const std::size_t tries = has_perfect_values(losses.front().game.line.start) ? losses.size() : most_timed_tries;
    const Review first_review = review_within(losses.front().game, solve_time);
    for (std::size_t i = 1; i < std::min(tries, losses.size()) && !first_review.first_losing_move; ++i)
        if (Review review = review_within(losses[i].game, solve_time); review.first_losing_move)
            return {losses[i], std::move(review)};
    return {losses.front(), first_review};
}

int replay_command(const Arguments& arguments) {
    const std::optional<OutputFormat> format = read_format_or_page(arguments);
    const Micros solve_time =
        parse_duration(arguments.find("solve-time").value_or(format ? "3s" : "0s"), "--solve-time");
    Results results(arguments.required_operand("a results folder"));
    results.insist_on_rules(read_plugin_paths(arguments));
    Replay replay;
    if (results.have_rules_changed())
        replay.warnings.emplace_back("the game's plugin has changed since the tournament");
    if (arguments.has("player")) {
        auto [loss, review] = explained_loss(read_losses(arguments, results), solve_time);
        load_or_play(arguments, results, loss.pair, loss.game.index, replay);
        replay.review = arguments.has("rerun") ? review_within(replay.game, solve_time) : std::move(review);
    } else {
        if (!arguments.has("index") && !arguments.has("first"))
            throw InputError("", "replay needs --player, or else --first, --second and --index");
        const std::uint64_t index = parse_unsigned(arguments.required("index"), "--index");
        load_or_play(arguments, results, read_replayed_pair(arguments, results, index), index, replay);
        replay.review = review_within(replay.game, solve_time);
    }
    if (format) print_replay(std::cout, replay, *format);
    else write_replay_page(std::cout, replay);
    warn_of_all(replay.warnings);
    return unanswered_status(replay.review.unanswered);
}

const CommandEntry replay_entry({
    .name = "replay",
    .group = Group::tournaments,
    .operand = "DIR",
    .summary = "Show one game as boards, and why it was lost",
    .options = {{"player", "NAME", "pick a game that shows why this player lost"},
                {"first", "A", "or choose one: the player who moved first"},
                {"second", "B", "the other player"},
                {"index", "N", "the game's number in that pair, from 0, as `export` gives it"},
                {"rerun", "", "play it again in this one process, for a debugger, with the AIs' values and output"},
                {"solve-time", "TIME", "for finding the losing move in the larger games; default 3s"},
                option::plugin_path,
                option::format_or_page},
    .examples = {"taikai replay reports/tictactoe --player random",
                 "taikai replay reports/tictactoe --first random --second alphabeta --index 0"},
    .run = replay_command,
});

}  // namespace
}  // namespace taikai::cli

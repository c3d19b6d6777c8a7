#include "analysis_options.hpp"

#include <iostream>

#include <fmt/format.h>

#include <taikai/base/quotient.hpp>
#include <taikai/base/text.hpp>
#include <taikai/input/scalars.hpp>
#include <taikai/process/machine.hpp>
#include <taikai/process/signals.hpp>

namespace taikai::cli {

std::uint64_t read_seed(const Arguments& arguments) {
    const std::optional<OptionText> text = arguments.with_place("seed");
    return text ? parse_unsigned(text->value, text->place) : 1;
}

int read_threads(const Arguments& arguments) {
    if (lower_case(arguments.find("threads").value_or("auto")) == "auto") return available_cores();
    return static_cast<int>(read_integer(arguments, "threads", 1, 1, most_threads));
}

PositionFile read_positions_option(const Arguments& arguments) {
    PositionFile file{arguments.required("positions")};
    if (arguments.has("plies")) file.plies = read_integer(arguments, "plies", 0, 0, TAIKAI_MAX_GAME_PLIES);
    return file;
}

std::optional<PositionSet> read_positions(const Arguments& arguments, const Position& game, std::size_t usual_count,
                                          int usual_plies) {
    constexpr std::int64_t most_random = 1'000'000;
    const auto line = arguments.with_place(arguments.has("moves") ? "moves" : "board");
    const auto file = arguments.with_place("positions");
    const auto random = arguments.with_place(arguments.has("plies") && !file ? "plies" : "random");
    if ((line && (file || random)) || (file && random)) {
        throw InputError(
            random ? random->place : file->place,
            "take positions from only one of moves or board, positions, and random; plies goes with the last two");
    }
    if (line) return single_position(read_line(arguments, game), line->place);
    if (file) return file_positions(read_positions_option(arguments), game);
    if (!random) return std::nullopt;
    const auto count = read_integer(arguments, "random", static_cast<std::int64_t>(usual_count), 1, most_random);
    const auto plies = read_integer(arguments, "plies", usual_plies, 0, game.survey().longest_opening);
    return random_positions(game, static_cast<std::size_t>(count), static_cast<int>(plies), read_seed(arguments),
                            random->place);
}

void apply_limit_flags(const Arguments& arguments, std::vector<Entrant>& entrants) {
    for (Entrant& entrant : entrants) {
        Limits& limits = entrant.spec.limits;
        if (arguments.has("timeout")) limits.timeout = read_positive_time(arguments, "timeout");
        if (arguments.has("nodes")) limits.nodes = read_integer(arguments, "nodes", 0, 1, INT64_MAX);
        if (!arguments.has("move-time")) continue;
        limits.move_time = read_positive_time(arguments, "move-time");
        limits.clock.reset();
    }
}

PoolOptions with_progress(ProgressLine& line, const std::string& tasks, int threads) {
    catch_interrupts();
    const auto show = [&line, tasks](const PoolProgress& progress) {
        std::string text = fmt::format("{} of {} {}", with_commas(progress.done), with_commas(progress.tasks), tasks);
        if (!progress.ai.empty()) text += "; " + printable(progress.ai);
        if (progress.nodes > 0) text += " is at " + counted(progress.nodes, "node");
        line.show(progress.tasks > 1 ? quotient(progress.done, progress.tasks) : std::nullopt, text);
    };
    return {.threads = threads, .on_progress = show};
}

int unanswered_status(const Unanswered& unanswered) {
    std::cout.flush();
    for (const Failure& failure : unanswered.failures)
        std::cerr << "error: " << printable_lines(failure.text()) << '\n';
    for (const std::string& ai : unanswered.given_up) warn(ai + " was asked no more after that");
    if (unanswered.interrupted) throw Interrupted();
    return unanswered.any() ? 1 : 0;
}

}  // namespace taikai::cli

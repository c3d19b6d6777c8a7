#include "analysis_options.hpp"

#include <algorithm>
#include <iostream>

#include <fmt/format.h>

#include <taikai/analysis/effort.hpp>
#include <taikai/base/text.hpp>
#include <taikai/input/scalars.hpp>
#include <taikai/input/text_file.hpp>
#include <taikai/process/machine.hpp>
#include <taikai/process/signals.hpp>

namespace taikai::cli {
namespace {

Micros positive_time(const Arguments& arguments, const std::string& option) {
    const Micros time = parse_duration(arguments.required(option), "--" + option);
    if (time <= Micros(0)) throw InputError("--" + option, "it must be more than 0");
    return time;
}

}  // namespace

Option option::positions() {
    return {"positions", "FILE", "a position a line: move lists, boards, OBF or Pons's format"};
}
Option option::random() { return {"random", "N", "N distinct positions from seeded random play"}; }
Option option::plies() { return {"plies", "P", "the length of that random play"}; }
Option option::seed() { return {"seed", "S", "for all that is random; default 1"}; }
Option option::timeout() {
    return {"timeout", "TIME", "give up on a move after this; default: 60s without a new node"};
}

Choices::Choices(const Arguments& arguments, std::map<std::string, OptionText> from_config)
    : arguments_(arguments), from_config_(std::move(from_config)) {
    // Positions of one kind on the command line replace those of another in the config.
    const std::vector<std::vector<std::string>> kinds{{"moves", "board"}, {"positions"}, {"random", "plies"}};
    for (const auto& kind : kinds) {
        if (std::ranges::none_of(kind, [&](const std::string& option) { return arguments.has(option); })) continue;
        for (const auto& other : kinds) {
            // A count of random positions may still take its plies from the config, and the other way round.
            if (other == kind && kind.front() == "random") continue;
            for (const std::string& option : other) from_config_.erase(option);
        }
    }
}

std::optional<OptionText> Choices::find(const std::string& option) const {
    if (arguments_.has(option)) return find_option(arguments_, option);
    return from_config_.contains(option) ? std::optional(from_config_.at(option)) : std::nullopt;
}

std::int64_t Choices::integer(const std::string& option, std::int64_t fallback, std::int64_t min,
                              std::int64_t max) const {
    const auto text = find(option);
    return text ? parse_integer(text->value, text->place, min, max) : fallback;
}

std::uint64_t Choices::seed() const {
    const auto text = find("seed");
    return text ? parse_unsigned(text->value, text->place) : 1;
}

int Choices::threads() const {
    constexpr int most_threads = 1024;
    const auto text = find("threads");
    if (!text || lower_case(text->value) == "auto") return available_cores();
    return static_cast<int>(integer("threads", 1, 1, most_threads));
}

std::size_t Choices::format(const std::vector<std::string>& more, const std::string& fallback) const {
    std::vector<std::string> names{"table", "json", "csv", "markdown"};
    names.insert(names.end(), more.begin(), more.end());
    const OptionText text = find("format").value_or(OptionText{fallback});
    const auto found = std::ranges::find(names, lower_case(text.value));
    if (found == names.end()) throw InputError(text.place, unknown_name("format", text.value, names));
    return static_cast<std::size_t>(found - names.begin());
}

std::optional<PositionSet> Choices::positions(const Position& game, std::size_t usual_count, int usual_plies) const {
    constexpr std::int64_t most_random = 1'000'000;
    const auto line = find("moves") ? find("moves") : find("board");
    const auto file = find("positions");
    const auto random = find("plies") ? find("plies") : find("random");
    if ((line && (file || random)) || (file && random)) {
        throw InputError(random ? random->place : file->place,
                         "take positions from only one of moves or board, positions, and random with plies");
    }
    if (line) return single_position(parse_line(game, find("board"), find("moves")), line->place);
    if (file) return file_positions(file->value, game);
    if (!random) return std::nullopt;
    const auto count = integer("random", static_cast<std::int64_t>(usual_count), 1, most_random);
    const auto plies = integer("plies", usual_plies, 0, game.start().empties() - 1);
    return random_positions(game, static_cast<std::size_t>(count), static_cast<int>(plies), seed(), random->place);
}

void apply_limit_flags(const Arguments& arguments, std::vector<Entrant>& entrants) {
    for (Entrant& entrant : entrants) {
        Limits& limits = entrant.spec.limits;
        if (arguments.has("timeout")) limits.timeout = positive_time(arguments, "timeout");
        if (arguments.has("nodes")) limits.nodes = read_integer(arguments, "nodes", 0, 1, INT64_MAX);
        if (!arguments.has("move-time")) continue;
        limits.move_time = positive_time(arguments, "move-time");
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

#include <iostream>

#include <nlohmann/json.hpp>

#include <taikai/games/notation.hpp>
#include <taikai/games/perft.hpp>
#include <taikai/rules/loaded_game.hpp>

#include "options.hpp"

namespace taikai::cli {
namespace {

std::uint64_t count_sequences(const Line& line, int depth) {
    const LoadedGame* game = loaded_game(line.start);
    if (game == nullptr) return line.position.visit([depth](const auto& start) { return perft(start, depth); });
    return perft(AnyPosition(*game->table, line.start.data()), line.moves, depth);
}

int perft_command(const Arguments& arguments) {
    const Line line = read_line(arguments, read_game(arguments));
    const Position& position = line.position;
    const OutputFormat format = read_format(arguments);
    arguments.required("depth");
    const auto depth = static_cast<int>(read_integer(arguments, "depth", 0, 0, TAIKAI_MAX_PLY));
    const std::uint64_t count = count_sequences(line, depth);
    if (format == OutputFormat::table) {
        std::cout << count << '\n';
    } else if (format == OutputFormat::json) {
        const nlohmann::ordered_json document{{"format_version", 1},
                                              {"game", position.game()},
                                              {"position", position_text(position)},
                                              {"depth", depth},
                                              {"count", count}};
        std::cout << document.dump(2) << '\n';
    } else {
        print_table(std::cout,
                    {"", {"depth", "count"}, {{Cell::count(static_cast<std::uint64_t>(depth)), Cell::count(count)}}},
                    format);
    }
    return 0;
}

const CommandEntry perft_entry({
    .name = "perft",
    .group = Group::analysis,
    .summary = "Count the move sequences of a given length",
    .options = {option::game(),
                {"depth", "N", "plies; a pass is one"},
                option::moves,
                option::board,
                option::config,
                option::plugin_path,
                option::format},
    .examples = {"taikai perft --game othello --depth 9"},
    .run = perft_command,
});

}  // namespace
}  // namespace taikai::cli

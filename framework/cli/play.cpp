#include <csignal>
#include <iostream>

#include <unistd.h>

#include <taikai/engine/terminal_game.hpp>

#include "one_ai.hpp"

namespace taikai::cli {
namespace {

// There is nothing to save, and the AI's process ends with us.
void leave_the_game(int /*signal*/) {
    [[maybe_unused]] const ssize_t ended_the_prompt = write(STDERR_FILENO, "\n", 1);
    _exit(130);
}

int play_command(const Arguments& arguments) {
    const Position game = read_game(arguments);
    const TerminalGameSetup setup{.start = read_line(arguments, game),
                                  .human_side = static_cast<int>(read_choice(arguments, "seat", {"first", "second"})),
                                  .seed = read_ai_seed(arguments),
                                  .echo = isatty(STDIN_FILENO) == 0};
    std::signal(SIGINT, leave_the_game);
    play_in_terminal(read_one_ai(arguments, game), setup, std::cin, std::cout);
    return 0;
}

const CommandEntry play_entry({
    .name = "play",
    .group = Group::authors,
    .summary = "Play against an AI in the terminal",
    .options = one_ai_options({{"seat", "S", "yours: first (default) or second"}, option::moves, option::board}),
    .examples = {"taikai play --game tictactoe --ai expert",
                 "taikai play --game othello --ai pvs --move-time 1s --seat second"},
    .run = play_command,
});

}  // namespace
}  // namespace taikai::cli

#include <iostream>

#include <fmt/format.h>

#include <taikai/base/error.hpp>
#include <taikai/starter/starter.hpp>

#include "options.hpp"

namespace taikai::cli {
namespace {

template <class Choice>
Choice starter_choice(const Arguments& arguments, const std::string& option, const std::vector<std::string>& names,
                      Choice fallback) {
    return static_cast<Choice>(read_choice(arguments, option, names, static_cast<std::size_t>(fallback)));
}

int new_command(const Arguments& arguments) {
    Starter starter{.name = arguments.required_operand("a name for the AI or game")};
    starter.language =
        starter_choice(arguments, "lang", {"cpp", "c", "python", "java", "javascript"}, starter.language);
    starter.kind = starter_choice(arguments, "kind", {"rule", "eval", "search", "game"}, starter.kind);
    if (arguments.has("game") && starter.is_game())
        throw InputError("--game", "it says what a new AI plays; a new game's tournament plays that game");
    if (arguments.has("game")) starter.game = read_game(arguments);
    const std::string source = create_starter(starter);

    std::cout << fmt::format("Created {0}/. The {2} is in {0}/{1}. Next:\n\n", starter.name, source,
                             starter.is_game() ? "game" : "AI");
    if (starter.is_plugin())
        std::cout << fmt::format("  cmake -S {0} -B {0}/build && cmake --build {0}/build\n", starter.name);
    std::cout << fmt::format("  taikai run {0}/tournament.yaml\n  taikai check {0}/tournament.yaml\n", starter.name);
    return 0;
}

const CommandEntry new_entry({
    .name = "new",
    .group = Group::authors,
    .operand = "NAME",
    .summary = "Create a folder with a working AI or game, and a tournament for it",
    .options = {{"lang", "L", "cpp (default), c, python, java or javascript"},
                {"kind", "K", "rule, eval (an evaluation for a ready search), search (default) or game"},
                {"game", "G", "the game of an AI's tournament; default: othello"}},
    .examples = {"taikai new mine", "taikai new mine --kind eval", "taikai new mine --lang python --game connect4",
                 "taikai new duel --kind game"},
    .run = new_command,
});

}  // namespace
}  // namespace taikai::cli

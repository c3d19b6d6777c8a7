#include <iostream>

#include <taikai/engine/serve.hpp>
#include <taikai/players/gtp_game.hpp>

#include "one_ai.hpp"

namespace taikai::cli {
namespace {

int engine_command(const Arguments& arguments) {
    const auto protocol = static_cast<Protocol>(read_choice(arguments, "protocol", {"jsonl", "gtp"}));
    const std::uint64_t seed = read_ai_seed(arguments);
    const Position game = read_game(arguments);
    if (const auto objection = protocol == Protocol::gtp ? gtp_objection(game) : std::nullopt)
        throw InputError("--protocol", *objection);
    const Entrant entrant = read_one_ai(arguments, game);
    (protocol == Protocol::gtp ? serve_gtp : serve_jsonl)(entrant, seed, std::cin, std::cout);
    return 0;
}

const CommandEntry engine_entry({
    .name = "engine",
    .group = Group::authors,
    .summary = "Serve an AI on standard input and output",
    .options = one_ai_options({{"protocol", "P", "jsonl (default) or gtp"}}),
    .examples = {"taikai engine --game othello --ai pvs:depth=6 --protocol gtp"},
    .run = engine_command,
});

}  // namespace
}  // namespace taikai::cli

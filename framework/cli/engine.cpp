#include <iostream>

#include <taikai/engine/serve.hpp>
#include <taikai/players/player.hpp>

#include "one_ai.hpp"

namespace taikai::cli {
namespace {

int engine_command(const Arguments& arguments) {
    const auto protocol = static_cast<Protocol>(read_choice(arguments, "protocol", protocol_names));
    const std::uint64_t seed = read_ai_seed(arguments);
    const Position game = read_game(arguments);
    if (const auto objection = objection_of(protocol, game)) throw InputError("--protocol", *objection);
    const Entrant entrant = read_one_ai(arguments, game);
    const auto open_game = [&](const std::string& name) {
        return parse_game(name, "", {}, read_plugin_paths(arguments));
    };
    switch (protocol) {
        case Protocol::jsonl: serve_jsonl(entrant, seed, std::cin, std::cout); break;
        case Protocol::gtp: serve_gtp(entrant, seed, std::cin, std::cout); break;
        case Protocol::nboard: serve_nboard(entrant, seed, std::cin, std::cout); break;
        case Protocol::piskvork: serve_piskvork(entrant, seed, open_game, std::cin, std::cout); break;
    }
    return 0;
}

const CommandEntry engine_entry({
    .name = "engine",
    .group = Group::authors,
    .summary = "Serve an AI on standard input and output",
    .options = one_ai_options({{"protocol", "P", "jsonl (default), gtp, nboard or piskvork"}}),
    .examples = {"taikai engine --game othello --ai pvs:depth=6 --protocol gtp"},
    .run = engine_command,
});

}  // namespace
}  // namespace taikai::cli

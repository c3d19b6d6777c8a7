// What `taikai check` is asked to test.
#pragma once

#include <taikai/check/game_conformance.hpp>

#include "options.hpp"

namespace taikai::cli {

struct CheckRequest {
    std::vector<check::GameCandidate> games;
    std::vector<PlayerSpec> players;
    std::optional<Position> chosen_game;  // by --game or the config
    std::vector<std::filesystem::path> plugin_paths;
};

CheckRequest read_check_request(const Arguments& arguments);

// The chosen game; or else the built-in ones, those in the player's own plugin, and those that it names.
std::vector<Position> games_to_play(const CheckRequest& request, const PlayerSpec& player, const Catalog& catalog);

}  // namespace taikai::cli

// The lab: a page, and the routes under /api through which it asks for rules, moves, traces and results.
// This process loads games, but never an AI: each question to one is a job of its own.
#pragma once

#include <functional>

#include <taikai/players/catalog.hpp>
#include <taikai/players/spec.hpp>

namespace taikai::lab {

inline constexpr int default_port = 8642;

struct Options {
    std::optional<int> port;  // 0 takes any free one; unset tries default_port first
    Limits::Time search_time = std::chrono::seconds(10);
    std::filesystem::path results;    // a results folder, or empty
    std::vector<PlayerSpec> players;  // offered beside the catalog's AIs
    std::optional<Position> game;     // if set, the page opens with it, and `players` are for it alone
    std::vector<std::filesystem::path> plugin_paths{};  // their games are offered too
};

// Serves until the process ends. Throws InputError if a player or the folder is wrong.
void serve(const Options& options, const Catalog& catalog, const std::function<void(const std::string& url)>& on_ready);

}  // namespace taikai::lab

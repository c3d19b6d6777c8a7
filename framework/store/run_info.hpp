// What a results folder says about its current tournament, apart from the games.
#pragma once

#include <filesystem>
#include <optional>
#include <ranges>
#include <string>
#include <vector>

#include <taikai/games/position.hpp>
#include <taikai/pairing/rounds.hpp>
#include <taikai/stats/opening_supply.hpp>
#include <taikai/stats/sprt.hpp>

namespace taikai {

struct StudentInfo {
    std::string id;
    std::string name;
    std::string status;   // as in intake/submission.hpp
    std::string program;  // in words, such as "bot.py (Python)"; empty if none was found
    std::string build_log{};
};

struct PlayerInfo {
    std::string name;
    std::string ai;            // the AI's own name, or an engine's command
    std::string kind;          // random, rule, search or engine
    bool reproducible = true;  // false under a clock, or if it may seed itself (GTP, or declared so)
    std::optional<std::uint64_t> node_limit;
    std::optional<std::string> excluded;  // why it could not start; it is then in no pair
    std::string digest;                   // of all that decides how it plays
    std::optional<StudentInfo> student;
};

// What a student's program has printed. It is named after the version, so it lasts as long as its games are reused.
inline std::filesystem::path output_file_of(const std::filesystem::path& results, const PlayerInfo& player) {
    return results / "output" / (player.digest + ".log");
}

// All that may differ between two runs of one config.
struct Execution {
    double seconds = 0;
    int threads = 0;  // on all ranks together
    int ranks = 1;
    std::uint64_t games_played = 0;
    std::uint64_t games_reused = 0;
    std::vector<std::string> incidents;
    std::vector<std::string> watched_files;
    std::string version;
    std::string machine;
};

struct RunInfo {
    std::string name;
    Position game;
    std::uint64_t seed = 1;
    Format format = Format::round_robin;
    std::size_t rounds = 0;                       // that are planned, if the format has any
    std::optional<std::uint64_t> games_per_pair;  // unset for an SPRT without a cap
    std::string openings;                         // in words: "none", "4 random plies", "xot.txt (500 openings)"
    std::uint64_t opening_count = 1;              // how many different openings there can be; 1 without any
    OpeningSupply opening_supply;
    std::optional<std::string> anchor;
    std::optional<SprtSettings> sprt;
    std::vector<PlayerInfo> players;    // in the config's order
    std::vector<std::string> warnings;  // those known before any game
    std::string config;                 // YAML that reproduces the tournament
    std::filesystem::path config_directory;
    Execution execution;
    bool from_release_1 = false;
    bool records_moves = false;

    std::vector<std::string> names() const {
        const auto each = std::views::transform(players, &PlayerInfo::name);
        return {each.begin(), each.end()};
    }
    bool is_gauntlet() const { return format == Format::gauntlet; }
    bool has_students() const {
        return std::ranges::any_of(players, [](const PlayerInfo& player) { return player.student.has_value(); });
    }
    // For a format with rounds.
    Contest contest() const {
        Contest planned{.format = format, .games = games_per_pair.value_or(0), .rounds = rounds};
        for (std::size_t player = 0; player < players.size(); ++player)
            if (!players[player].excluded) planned.seeds.push_back(player);
        return planned;
    }
    // Whether these two, by their places in `players`, play each other; with rounds, whether they might.
    bool meet(std::size_t a, std::size_t b) const {
        const bool are_both_in = a != b && !players[a].excluded && !players[b].excluded;
        return are_both_in && (!is_gauntlet() || a == 0 || b == 0);
    }
    bool paired() const { return opening_supply.pairs_games(); }
};

}  // namespace taikai

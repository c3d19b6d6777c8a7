// A tournament that is ready to play: its players found, its openings read, its pairs known.
#pragma once

#include <taikai/plan/identity.hpp>
#include <taikai/plan/openings.hpp>
#include <taikai/store/results.hpp>

namespace taikai {

class Plan {
public:
    // Reads the openings and resolves the players. Throws InputError.
    explicit Plan(Config config);

    // Copies the plugins into `scratch`, so that a rebuild cannot mix versions; notes what decides each
    // player's games; and starts each one once. Throws StartError, unless such players are to be excluded.
    // Each student's output is also kept apart, in the `results` folder if there is one.
    void prepare(const std::filesystem::path& scratch, const std::filesystem::path& log,
                 const std::filesystem::path& results = {});

    const Config& config() const { return config_; }
    const Openings& openings() const { return openings_; }
    const WatchedFiles& files() const { return files_; }
    // By their place in the config. An excluded player's entrant must not be used.
    const Entrant& entrant(std::size_t player) const { return entrants_[player]; }
    const RunInfo& info() const { return info_; }

    // With rounds, all that might meet.
    std::vector<Pair> pairs() const;
    std::uint64_t matches() const;
    std::uint64_t games_per_pair() const { return config_.games.value_or(most_games); }
    // A digest of all that decides the games of these two, with `a` first in game 0.
    std::string match_key(std::size_t a, std::size_t b) const;

private:
    bool may_exclude(std::size_t player) const;
    void exclude(std::size_t player, const StartError& error);
    void copy_plugins(const std::filesystem::path& scratch);
    void copy_game(const std::filesystem::path& scratch);
    void keep_students_output(const std::filesystem::path& results);
    void count_rounds();
    void check_players_start(const std::filesystem::path& log);
    void check_field() const;

    Config config_;
    Openings openings_;
    std::vector<Entrant> entrants_;
    WatchedFiles files_;
    RunInfo info_;
};

}  // namespace taikai

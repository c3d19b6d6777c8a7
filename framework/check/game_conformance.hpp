// Tests whether a plugin's game keeps the promises of abi/game.h. Its code runs in the caller only once it has passed.
#pragma once

#include <functional>

#include <taikai/check/findings.hpp>
#include <taikai/players/game_catalog.hpp>

namespace taikai::check {

enum class GameCheck : std::uint8_t {
    interface,
    crashes,
    copies,
    moves,
    ends,
    limits,
    names,
    boards,
    hashes,
    mirrors,
    shortcuts
};
inline constexpr std::array<std::string_view, 11> game_check_names{
    "interface", "crashes", "copies", "moves", "ends", "limits", "names", "boards", "hashes", "mirrors", "shortcuts"};

// A game with its parameters settled, and what the tests have found.
struct GameCandidate : Checked {
    GameSource source;
    // Its parameters are our choice and not the user's, so the game may refuse them.
    bool is_variant = false;

    explicit GameCandidate(const GameSource& game) : Checked(game.full_name(), game_check_names), source(game) {}
};

// The game with its defaults, and then with each extreme or choice of each parameter. Throws InputError.
std::vector<GameCandidate> with_variants(const GameInfo& game);

// `patience` is for one position. `on_progress` gets the share that is done, and what is being checked.
void run_game_checks(std::vector<GameCandidate>& games, std::chrono::microseconds patience,
                     const std::function<void(double, const std::string&)>& on_progress);

}  // namespace taikai::check

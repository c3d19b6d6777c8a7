#pragma once

#include <optional>

#include <taikai/games/position.hpp>
#include <taikai/match/move_record.hpp>
#include <taikai/players/player.hpp>

namespace taikai {

// A forfeit. It happened in the last position of the game's line.
struct Fault {
    FaultKind kind = FaultKind::error;
    int seat = 0;  // of the player at fault: 0 for the first
    bool hang = false;
    std::uint64_t seed = 0;  // what that player's new_game was given
    std::string message;
    TAIKAI_FIELDS(kind, seat, hang, seed, message)
};

inline std::string_view outcome_name(Outcome outcome) {
    return std::array{"first", "draw", "second", "unfinished"}[static_cast<std::size_t>(outcome)];
}

struct GameRecord {
    std::uint64_t index = 0;  // among its pair's games; the pair's player `a` is first in the even ones
    Line line;
    std::size_t opening_plies = 0;
    Outcome outcome = Outcome::ongoing;
    std::optional<Fault> fault;
    // Of a plugin's stored game. If its rules are absent, `line` is empty and these are all that is known.
    std::string board{};                // that it starts from, or empty
    std::string named_moves{};          // separated by spaces
    std::vector<MoveRecord> records{};  // of the moves that players chose, if those were recorded

    // "normal", or the fault's name.
    std::string_view reason() const { return fault ? fault_names[static_cast<std::size_t>(fault->kind)] : "normal"; }
};

}  // namespace taikai

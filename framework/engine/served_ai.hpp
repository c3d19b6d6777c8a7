// What `play` and `engine` share.
#pragma once

#include <taikai/base/text.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/players/remote_player.hpp>
#include <taikai/sdk/random.hpp>

namespace taikai {

// The next line without the blanks around it, or nothing at the end of input. Throws InputError past 1 MiB.
std::optional<std::string> next_input_line(std::istream& in);

// An engine's controller decides how long is too long.
inline constexpr Patience endless_patience{std::chrono::days(365)};

// 53 bits, as in a tournament, so that JSON can carry it.
inline std::uint64_t next_game_seed(Random& seeds) { return seeds() >> (64 - 53); }

// Takes the time that a controller has told, unless the AI's own limit is tighter.
inline void tighten_time(Budget& budget, const Budget& told) {
    if (told.time_us == 0 || (budget.time_us > 0 && budget.time_us <= told.time_us)) return;
    budget = {
        .time_us = told.time_us, .clock_us = told.clock_us, .increment_us = told.increment_us, .nodes = budget.nodes};
}

// Whether a controller means the very game that is served, by any of its names.
bool is_name_of(std::string_view name, const Position& game);

// A move's notation. A number that is no move gets a text that is none either, so the referee calls it illegal.
inline std::string any_move_text(const Position& position, Move move) {
    const std::string name = position.move_text(move);
    return name == "?" ? "number " + std::to_string(move) : name;
}

// A plugin's crash ends the server, as it would end an engine built from that plugin.
inline void end_on_plugin_crash(const Entrant& entrant, const PlayerFault& fault) {
    if (fault.kind == FaultKind::crash && !entrant.is_engine()) throw std::runtime_error(fault.what());
}

}  // namespace taikai

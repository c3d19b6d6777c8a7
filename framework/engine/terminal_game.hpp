#pragma once

#include <iosfwd>

#include <taikai/players/entrant.hpp>

namespace taikai {

struct TerminalGameSetup {
    Line start;
    int human_side = 0;
    std::uint64_t seed = 0;
    bool echo = false;  // repeat what is read, as no terminal does it
};

// One game between a person and an AI. It ends with the game, at `quit` or at the end of input.
// Throws if the AI fails.
void play_in_terminal(const Entrant& opponent, const TerminalGameSetup& setup, std::istream& in, std::ostream& out);

}  // namespace taikai

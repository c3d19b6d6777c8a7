// The engine's side of each protocol. Each serves until the end of input, and throws if the AI crashes.
#pragma once

#include <functional>
#include <iosfwd>

#include <taikai/players/entrant.hpp>

namespace taikai {

// `seed` serves for turns that bring none.
void serve_jsonl(const Entrant& entrant, std::uint64_t seed, std::istream& in, std::ostream& out);
// The others have no seeds, so the games' own are drawn from `seed`.
void serve_gtp(const Entrant& entrant, std::uint64_t seed, std::istream& in, std::ostream& out);
void serve_nboard(const Entrant& entrant, std::uint64_t seed, std::istream& in, std::ostream& out);
// Its controller chooses the board's size and the rule, so it opens the game of that name. Throws InputError.
using OpenGame = std::function<Position(const std::string& name)>;
void serve_piskvork(const Entrant& entrant, std::uint64_t seed, const OpenGame& open_game, std::istream& in,
                    std::ostream& out);

}  // namespace taikai

// The engine's side of both protocols. Each serves until the end of input, and throws if the AI crashes.
#pragma once

#include <iosfwd>

#include <taikai/players/entrant.hpp>

namespace taikai {

// `seed` serves for turns that bring none.
void serve_jsonl(const Entrant& entrant, std::uint64_t seed, std::istream& in, std::ostream& out);
// GTP has no seeds, so the games' own are drawn from `seed`.
void serve_gtp(const Entrant& entrant, std::uint64_t seed, std::istream& in, std::ostream& out);

}  // namespace taikai

#pragma once

#include <taikai/check/conformance.hpp>
#include <taikai/check/game_conformance.hpp>
#include <taikai/output/table.hpp>

namespace taikai::check {

// A row for each game and each player, and what to do about each failure.
void print_findings(std::ostream& out, const std::vector<GameCandidate>& games, const std::vector<Candidate>& players,
                    OutputFormat format);

}  // namespace taikai::check

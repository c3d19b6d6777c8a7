// The tournament's side of the jsonl protocol. docs/protocols.md describes it.
#pragma once

#include <taikai/players/player.hpp>

namespace taikai {

inline constexpr int jsonl_version = 1;

struct JsonlReply {
    Move move = no_move;  // a move of this game, but perhaps not a legal one
    taikai_work work{.size = sizeof(taikai_work)};
    std::vector<std::pair<std::string, std::uint64_t>> counters;
    // A number for each legal move. A score that the engine left out is NaN.
    std::optional<std::vector<double>> scores;
    std::optional<std::vector<double>> probabilities;
};

// Both throw PlayerFault for a line that breaks the protocol, and nothing else.
void parse_jsonl_ready(std::string_view line);
JsonlReply parse_jsonl_reply(std::string_view line, const Position& position);

std::unique_ptr<Player> start_jsonl_engine(const Entrant& entrant);

}  // namespace taikai

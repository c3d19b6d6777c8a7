// The tournament's side of the jsonl protocol. docs/protocols.md describes it.
#pragma once

#include <taikai/players/player.hpp>
#include <taikai/players/work_counts.hpp>

namespace taikai {

inline constexpr int jsonl_version = 1;

// Calls `action(name, member)` for each whole number that a reply may carry.
void for_each_jsonl_count(const auto& action) {
    for (const WorkCounter& counter : work_counters) action(std::string(counter.key), counter.reported);
    action("visited", &taikai_work::visited);
    action("depth", &taikai_work::depth);
}

struct JsonlReply {
    Move move = no_move;  // a move of this game, but perhaps not a legal one
    taikai_work work{.size = sizeof(taikai_work)};
    std::vector<std::pair<std::string, std::uint64_t>> counters;
    // A number for each legal move. A score that the engine left out is NaN.
    std::optional<std::vector<double>> scores;
    std::optional<std::vector<double>> probabilities;
};

// What an engine may offer beside `ready`.
struct JsonlOffers {
    bool brief = false;  // it knows the rules, and needs only the moves
    bool traces = false;
    bool restarts = false;  // it takes a new hello, with other parameters, at any time between games
};

// The answer to a hello that is in the line, perhaps after other output that had no line end. Else nothing.
std::optional<std::string_view> find_jsonl_ready(std::string_view line);
// The move of that name, legal or not, or else no_move.
Move move_called(const Position& position, std::string_view name);

// These throw PlayerFault for a line that breaks the protocol, and nothing else.
JsonlOffers parse_jsonl_ready(std::string_view line);
void parse_jsonl_consent(std::string_view line);  // any object without an error
JsonlReply parse_jsonl_reply(std::string_view line, const Position& position);

// The JSON that an engine gets for a parameter.
std::string jsonl_param(const ParamText& param);

}  // namespace taikai

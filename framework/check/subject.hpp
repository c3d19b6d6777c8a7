// What the checks share: the games that a player has played once, and a way to put them to it again.
#pragma once

#include <taikai/check/conformance.hpp>
#include <taikai/players/remote_player.hpp>

namespace taikai::check {

struct Exchange {
    std::vector<Move> history;
    Answer answer;
};

struct PlayedGame {
    std::uint64_t seed = 0;
    std::vector<Exchange> exchanges;
};
using Transcript = std::vector<PlayedGame>;

// Thrown to end a check.
struct CheckFailed : std::runtime_error {
    CheckFailed(const std::string& detail, std::string how_to_mend)
        : std::runtime_error(detail), advice(std::move(how_to_mend)) {}
    std::string advice;
};

// The player that is being checked, in one game. Its fault becomes a CheckFailed that names the position.
class Subject {
public:
    explicit Subject(const Entrant& entrant) : entrant_(entrant) {}

    const Entrant& entrant() const { return entrant_; }
    // The player's own, with a timeout that a person will wait for.
    Limits own_limits() const;
    // The same with a small node budget, unless the player has a time limit, so that deep searches end soon.
    Limits quick_limits() const;

    RemotePlayer start() const;
    Question question(const std::vector<Move>& history, const Limits& limits) const;
    Answer ask(auto& player, const Question& asked) const {
        try {
            return player.ask(asked);
        } catch (const PlayerFault& fault) {
            throw failure(where(asked.history), fault);
        }
    }
    CheckFailed failure(const std::string& when, const PlayerFault& fault) const;
    Position position_after(const std::vector<Move>& history) const;
    // "at the start", or "after f5 d6".
    std::string where(const std::vector<Move>& history) const;

private:
    const Entrant& entrant_;
};

// Against a random opponent, each in a new process.
Transcript play_whole_games(const Subject& subject);
// The same, and then last moves and passes.
Transcript play_legal_games(const Subject& subject);

// Each throws a CheckFailed, or returns a pass or a skip.
Finding check_seed(const Subject& subject, const Transcript& played);
Finding check_memory(const Subject& subject, const Transcript& played);
Finding check_threads(const Subject& subject, const Transcript& played);
Finding check_nodes(const Subject& subject, const Transcript& played);
Finding check_time(const Subject& subject, const Transcript& played);
Finding check_stop(const Subject& subject, const Transcript& played);
Finding check_counters(const Subject& subject, const Transcript& played);

}  // namespace taikai::check

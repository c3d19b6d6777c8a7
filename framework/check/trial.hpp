// What the checks share: the games that a player has played once, and a way to put them to it again.
#pragma once

#include <taikai/check/conformance.hpp>
#include <taikai/match/ask.hpp>
#include <taikai/process/job.hpp>

namespace taikai::check {

struct Exchange {
    std::vector<Move> history;
    Answer answer;
    TAIKAI_FIELDS(history, answer)
};

struct PlayedGame {
    std::uint64_t seed = 0;
    std::vector<Exchange> exchanges;
    TAIKAI_FIELDS(seed, exchanges)
};
using Transcript = std::vector<PlayedGame>;

// Thrown to end a check.
struct Failure : std::runtime_error {
    Failure(const std::string& detail, std::string how_to_mend)
        : std::runtime_error(detail), advice(std::move(how_to_mend)) {}
    std::string advice;
};

inline Finding skipped(std::string reason) { return {Verdict::skip, std::move(reason)}; }

// One check of one player in one game, inside a job. A player's fault becomes a Failure that names the position.
class Trial {
public:
    Trial(const Entrant& entrant, JobLink& link) : entrant_(entrant), link_(link) {}

    const Entrant& entrant() const { return entrant_; }
    // The player's own, with a timeout that a person will wait for.
    Limits own_limits() const;
    // The same with a small node budget, unless the player has a time limit, so that deep searches end soon.
    Limits quick_limits() const;
    // Whether a tournament would load it beside other players.
    bool shares_process() const { return !entrant_.needs_own_process(); }

    std::unique_ptr<Player> start(Placement placement = Placement::isolated) const;
    void new_game(Player& player, std::uint64_t seed) const;
    Answer ask(Player& player, const std::vector<Move>& history, const Limits& limits,
               std::uint32_t* stop = nullptr) const;
    // "at the start", or "after f5 d6".
    std::string where(const std::vector<Move>& history) const;

private:
    const Entrant& entrant_;
    JobLink& link_;
};

// Plays whole games against a random opponent, each in a new process, and then last moves and passes.
Transcript play_legal_games(const Trial& trial);

// Each throws a Failure, or returns a pass or a skip.
Finding check_seed(const Trial& trial, const Transcript& played);
Finding check_memory(const Trial& trial, const Transcript& played);
Finding check_threads(const Trial& trial, const Transcript& played);
Finding check_nodes(const Trial& trial, const Transcript& played);
Finding check_time(const Trial& trial, const Transcript& played);
Finding check_stop(const Trial& trial, const Transcript& played);
Finding check_counters(const Trial& trial, const Transcript& played);

}  // namespace taikai::check

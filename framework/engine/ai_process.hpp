#pragma once

#include <taikai/players/player.hpp>
#include <taikai/process/job.hpp>

namespace taikai {

// What an AI may spend on a move, in the units of taikai_turn. 0 means no limit.
struct Budget {
    std::int64_t time_us = 0;
    std::int64_t clock_us = 0;
    std::int64_t increment_us = 0;
    std::uint64_t nodes = 0;

    static Budget under(const Limits& limits, const Position& position);
};

struct MoveRequest {
    Position position;  // not over, and not a forced pass
    std::vector<Move> history;
    Budget budget;
    std::optional<Numbers> wanted;   // if the AI gives them, the move is the one with the highest
    std::optional<Micros> patience;  // unset: wait for ever
    TAIKAI_FIELDS(position, history, budget, wanted, patience)
};

struct MoveReply {
    Move move = no_move;  // not checked for legality
    taikai_work work{};
    std::vector<std::string> counter_names;
    std::optional<std::vector<double>> numbers;
    TAIKAI_FIELDS(move, work, counter_names, numbers)
};

// An AI of any kind in a job of its own. It cannot read our input, and what it prints goes to standard error.
class AiProcess {
public:
    explicit AiProcess(Entrant entrant) : entrant_(std::move(entrant)) {}

    const Entrant& entrant() const { return entrant_; }
    // Optional: it spares the first move the time that starting takes.
    void start();
    // Takes effect at the next move.
    void new_game(std::uint64_t seed);
    // This and start() throw PlayerFault if the AI fails or hangs, and JobFailed if it crashes.
    // The next call then starts it afresh.
    MoveReply ask(const MoveRequest& request);

private:
    MoveReply await_reply(std::optional<Micros> patience);

    Entrant entrant_;
    std::optional<Job> job_;
    std::uint64_t seed_ = 0;
    bool game_is_new_ = true;
};

// A move's notation. A number that is no move gets a text that is none either, so the referee calls it illegal.
std::string any_move_text(const Position& game, Move move);

// For someone who has not chosen a seed, and so wants a different game each time.
std::uint64_t fresh_seed();

}  // namespace taikai

// The one interface to an AI, whether it is a loaded plugin, an isolated one, or an engine.
#pragma once

#include <memory>

#include <taikai/players/entrant.hpp>
#include <taikai/players/question.hpp>

namespace taikai {

// The numbers are stored in results.db.
enum class FaultKind : std::uint8_t { illegal = 0, timeout = 1, crash = 2, error = 3 };
inline constexpr std::array<std::string_view, 4> fault_names{"illegal", "timeout", "crash", "error"};

// The player failed, and must not be used again. The text says how, without naming the player.
struct PlayerFault : std::runtime_error {
    PlayerFault(FaultKind of_kind, const std::string& cause, bool was_hang = false)
        : std::runtime_error(cause), kind(of_kind), hang(was_hang) {}
    // The same fault in other words.
    PlayerFault reworded(const std::string& cause) const {
        PlayerFault copy = *this;
        static_cast<std::runtime_error&>(copy) = std::runtime_error(cause);
        return copy;
    }

    FaultKind kind;
    bool hang;  // it was waited for in vain or filled the memory, so every repeat is costly
    // It lost on time by computing alone. Sleep, in this move or an earlier one, could be the doing of a neighbour.
    bool late_by_own_work = false;
    // Its process ended in a way in which a shutdown also ends it.
    bool like_a_shutdown = false;
};

[[noreturn, gnu::noinline]] void throw_illegal_move(const Position& position, Move move);

class PlayerProcess;
struct TurnBuffer;

// One thread at a time may use a player. Outside a tournament's worker, use it through remote_player.hpp.
// A player in another process is given up after `patience`; a loaded plugin cannot be.
class Player {
public:
    Player() = default;
    Player(const Player&) = delete;
    Player& operator=(const Player&) = delete;
    virtual ~Player() = default;

    virtual void new_game(std::uint64_t seed) = 0;
    // The move is not yet checked for legality. These throw PlayerFault.
    virtual Move choose(const taikai_turn& turn, Micros patience) = 0;
    virtual Answer ask(const Question& question, const Listener& listener);
    // Exactly these will be asked next, so a player in another process need not wait for each.
    virtual void send_ahead(std::span<const Question> /*questions*/) {}
    // Scores or probabilities, or nothing if the AI gives none.
    virtual std::optional<std::vector<double>> numbers(Wanted /*which*/, const taikai_turn& /*turn*/,
                                                       Micros /*patience*/) {
        return std::nullopt;
    }
    // After a game that was played to its end. Throws PlayerFault if the player wrote more than its answers.
    virtual void end_game() {}
    // True if the fault was left over from an earlier game, and the player may be asked for this move again.
    virtual bool recovers_from(const PlayerFault& /*fault*/) { return false; }
    // Starts the same AI anew with other settings, in the process that it has. False if it cannot.
    virtual bool restart_as(const Entrant& /*entrant*/) { return false; }
    // Its process goes to the core of a CorePin on the caller's thread.
    virtual bool follows_core_pin() const { return false; }
    // Null for a plugin that thinks on the caller's thread.
    virtual PlayerProcess* own_process() { return nullptr; }
    // no_move if the AI has no trace. It need not tell the steps below `deepest_ply`.
    virtual Move trace(const taikai_turn& /*turn*/, const StepHandler& /*on_step*/, std::uint32_t /*deepest_ply*/,
                       Micros /*patience*/) {
        return no_move;
    }
    virtual Move trace_mcts(const taikai_turn& /*turn*/, const MctsStepHandler& /*on_step*/) { return no_move; }
    // The names of taikai_work::counters. An engine's list grows through a game, as it reports new ones.
    virtual const std::vector<std::string>& counter_names() const = 0;

    // What ask() does, in a buffer that the caller can watch.
    Answer answer_in(TurnBuffer& buffer, const Question& question, const Listener& listener);
};

enum class Placement : std::uint8_t {
    this_process,  // for a plugin that can be loaded; any other gets its own
    own_process
};

// Why the protocol cannot carry the game, or nothing if it can.
std::optional<std::string> objection_of(Protocol protocol, const Position& game);

// Throws PlayerFault if the player cannot start.
std::unique_ptr<Player> start_player(const Entrant& entrant, Placement placement);

}  // namespace taikai

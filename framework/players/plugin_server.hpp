// An isolated plugin is loaded by a copy of this program, which answers questions in binary.
#pragma once

#include <variant>

#include <taikai/players/player.hpp>
#include <taikai/process/core_pin.hpp>
#include <taikai/rules/loaded_game.hpp>
#include <taikai/sdk/derived_rules.hpp>

namespace taikai {

// A program that isolates players must call serve_plugin() when this is its first argument.
inline constexpr const char* plugin_server_argument = "--serve-plugin";

// Returns the exit status once the caller's end is closed.
int serve_plugin();

namespace plugin_protocol {

// Starts the player, or replaces it. An empty Answer says that it has started.
struct Setup {
    Entrant entrant;
    std::string game_name;
    std::optional<GameSource> game_source;  // unset for a built-in game
    TAIKAI_FIELDS(entrant.ai, entrant.settings, entrant.copy, entrant.game_copy, entrant.spec.limits, game_name,
                  game_source)
};

// A Position points to its game, so it travels as the game's own bytes.
struct Request {
    Question question;
    std::string position;
    std::string start;             // empty if it is not known
    std::uint64_t moves_hash = 0;  // of the legal moves, if the game is to be checked against them
    bool wants_counts = false;
    int core = CorePin::core();  // the caller's, to share
    TAIKAI_FIELDS(question, position, start, moves_hash, wants_counts, core)
};

// 0 for a game that is trusted.
inline std::uint64_t hash_of_moves(const Position& position) {
    if (!is_users_game(position)) return 0;
    const GameMoves moves = position.moves();
    return hash_bytes(moves.data(), moves.size() * sizeof(Move));
}

// A path asks what that file declares, and gets a PluginFile. A game's source gets its GameSurvey.
using Order = std::variant<Setup, Request, std::filesystem::path, GameSource>;

struct Failed {
    std::string cause;
    bool hang = false;
    TAIKAI_FIELDS(cause, hang)
};

// An Answer or Failed ends a question. Steps are replied to with a bool: whether to go on.
using NodeCount = std::uint64_t;
using Steps = std::vector<taikai_step>;
using MctsSteps = std::vector<taikai_mcts_step>;
using Reply = std::variant<Answer, Failed, NodeCount, Steps, PluginFile, GameSurvey, MctsSteps>;

inline PlayerFault garbled_reply() { return {FaultKind::error, "wrote to a file descriptor that is not its own"}; }

inline Reply decode_reply(std::string_view message) {
    try {
        return wire::decode<Reply>(message);
    } catch (const std::runtime_error&) {
        throw garbled_reply();
    }
}

template <class Kind>
Kind expected(Reply reply) {
    if (!std::holds_alternative<Kind>(reply)) throw garbled_reply();
    return std::get<Kind>(std::move(reply));
}

}  // namespace plugin_protocol
}  // namespace taikai

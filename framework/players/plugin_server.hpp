// An isolated plugin is loaded by a copy of this program, which answers questions in binary.
#pragma once

#include <variant>

#include <taikai/players/player.hpp>
#include <taikai/process/core_pin.hpp>

namespace taikai {

// A program that isolates players must call serve_plugin() when this is its first argument.
inline constexpr const char* plugin_server_argument = "--serve-plugin";

// Returns the exit status once the caller's end is closed.
int serve_plugin();

namespace plugin_protocol {

// Starts the player, or replaces it. An empty Answer says that it has started.
struct Setup {
    Entrant entrant;
    TAIKAI_FIELDS(entrant.game, entrant.ai, entrant.settings, entrant.copy, entrant.spec.limits)
};

struct Request {
    Question question;
    bool wants_counts = false;
    int core = CorePin::core();  // the caller's, to share
    TAIKAI_FIELDS(question, wants_counts, core)
};

// A path asks what that file declares, and gets a PluginFile.
using Order = std::variant<Setup, Request, std::filesystem::path>;

struct Failed {
    std::string cause;
    bool hang = false;
    TAIKAI_FIELDS(cause, hang)
};

// An Answer or Failed ends a question. Steps are replied to with a bool: whether to go on.
using NodeCount = std::uint64_t;
using Steps = std::vector<taikai_step>;
using Reply = std::variant<Answer, Failed, NodeCount, Steps, PluginFile>;

inline Reply decode_reply(std::string_view message) {
    try {
        return wire::decode<Reply>(message);
    } catch (const std::runtime_error&) {
        throw PlayerFault(FaultKind::error, "wrote to a file descriptor that is not its own");
    }
}

}  // namespace plugin_protocol
}  // namespace taikai

// A player as the user asked for it, before any plugin has been looked at.
#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <taikai/base/wire.hpp>

namespace taikai {

namespace intake {
struct Submission;
}

enum class Timer : std::uint8_t { wall, cpu };

struct Limits {
    using Time = std::chrono::microseconds;
    static constexpr Time default_timeout = std::chrono::seconds(60);

    std::optional<Time> move_time;
    std::optional<Time> clock;
    Time increment{0};
    Time margin = std::chrono::milliseconds(50);
    std::optional<std::uint64_t> nodes;
    std::optional<Time> timeout;  // if unset, default_timeout, or more where the time limit needs it
    Time start_timeout = std::chrono::seconds(20);
    std::optional<std::uint64_t> memory;  // bytes
    Timer timer = Timer::wall;
    Time build_timeout = std::chrono::minutes(2);

    bool timed() const { return move_time || clock; }
    bool counts_cpu() const { return timed() && timer == Timer::cpu; }
    // How long to wait, when `allowance` is the time for a move, before calling it a hang. Under a time limit
    // the game is lost by then anyway, and the extra second only spares a slow player a restart.
    Time patience(Time allowance) const {
        if (!timed()) return timeout.value_or(default_timeout);
        return std::min(allowance + margin + std::chrono::seconds(1), timeout.value_or(Time::max()));
    }
    bool operator==(const Limits&) const = default;
};

struct ParamText {
    std::string name;
    std::string value;
    std::string place;    // where the user wrote it, for errors
    bool quoted = false;  // an engine then gets it as text, whatever it looks like
    TAIKAI_FIELDS(name, value, place, quoted)

    bool operator==(const ParamText&) const = default;
};

enum class Protocol : std::uint8_t { jsonl, gtp, nboard, piskvork };
inline const std::vector<std::string> protocol_names{"jsonl", "gtp", "nboard", "piskvork"};
inline const std::string& protocol_name(Protocol protocol) {
    return protocol_names[static_cast<std::size_t>(protocol)];
}
inline const char* protocol_title(Protocol protocol) {
    return std::array{"jsonl", "GTP", "NBoard", "Piskvork"}[static_cast<std::size_t>(protocol)];
}

// An engine if it has a command, else an AI from a plugin. Relative paths in `command` and `params`
// start from `directory` (in `command`, from `cwd` if that is set); all other paths are absolute.
struct PlayerSpec {
    std::string name;
    std::string place;                // where the user wrote it, for errors
    std::filesystem::path directory;  // the config's folder, or the current one

    std::string ai;                // may be empty if `plugin` holds only one
    std::filesystem::path plugin;  // if empty, `ai` is looked up on the plugin path
    bool isolate = false;

    std::vector<std::string> command;
    Protocol protocol = Protocol::jsonl;
    bool send_passes = false;       // GTP only; engines disagree on whether they accept them
    bool send_time = true;          // otherwise the engine is told nothing of the clock, which still runs
    std::vector<std::string> init;  // lines for the engine once it has started

    std::vector<ParamText> params;
    std::filesystem::path cwd;  // this and `env` put a plugin in a process of its own
    std::map<std::string, std::string> env;
    std::vector<std::filesystem::path> depends;
    Limits limits;  // the tournament's, overridden by the player's own
    bool sandbox = false;
    std::shared_ptr<const intake::Submission> submission;  // which has decided `command` or `plugin`, and `cwd`
};

}  // namespace taikai

// What talking to an engine takes, in any protocol.
#pragma once

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/players/player.hpp>

namespace taikai {

// What an engine wrote, short enough for a message.
inline std::string quoted_output(std::string_view text) {
    constexpr std::size_t longest = 120;
    return fmt::format("'{}{}'", valid_utf8(text.substr(0, longest)), text.size() > longest ? "..." : "");
}

inline PlayerFault no_such_move(std::string_view text, const Position& game) {
    return {FaultKind::illegal, fmt::format("played {}, which is not a move in {}", quoted_output(text), game.game())};
}

// An engine that stays silent after other output may not be speaking the protocol at all.
inline PlayerFault with_last_words(const PlayerFault& fault, std::string_view last_line, std::string_view expected) {
    if (fault.kind != FaultKind::timeout || last_line.empty()) return fault;
    return fault.reworded(
        fmt::format("{}; it last wrote {}, but {}", fault.what(), quoted_output(last_line), expected));
}

// Whether `line` is `known` with more moves, or with none.
inline bool continues(const Line& line, const Line& known) {
    return line.start == known.start && std::ranges::mismatch(known.moves, line.moves).in1 == known.moves.end();
}

// Calls `exchange` with each line of an engine's `init`, and names the line in any fault.
template <class Exchange>
void send_init_lines(const PlayerSpec& spec, Exchange exchange) {
    for (std::size_t i = 0; i < spec.init.size(); ++i) {
        try {
            exchange(spec.init[i]);
        } catch (const PlayerFault& fault) {
            throw fault.reworded(fmt::format("at line {} of `init`: {}", i + 1, fault.what()));
        }
    }
}

}  // namespace taikai

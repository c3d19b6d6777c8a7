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

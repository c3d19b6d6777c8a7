#pragma once

#include <fmt/format.h>

#include <taikai/players/player.hpp>

namespace taikai {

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

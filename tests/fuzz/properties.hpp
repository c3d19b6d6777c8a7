// What must hold of a parser for any input. RapidCheck and libFuzzer both drive these.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace taikai::fuzz {

// Each returns whether the input was accepted, and throws if the parser misbehaved.
bool check_config(std::string_view input);
bool check_notation(std::string_view input);
bool check_protocol(std::string_view input);

inline void require(bool holds, const std::string& what) {
    if (!holds) throw std::logic_error("broken property: " + what);
}

}  // namespace taikai::fuzz

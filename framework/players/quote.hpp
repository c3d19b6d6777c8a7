#pragma once

#include <taikai/base/text.hpp>

namespace taikai {

// What an engine wrote, short enough for a message.
inline std::string quoted_output(std::string_view text) {
    constexpr std::size_t longest = 120;
    return std::string("'").append(valid_utf8(text.substr(0, longest))).append(text.size() > longest ? "...'" : "'");
}

}  // namespace taikai

// What the kinds of trace share: how they start, and how many positions they may hold.
#pragma once

#include <algorithm>

#include <nlohmann/json.hpp>

#include <taikai/base/json.hpp>
#include <taikai/lab/trace.hpp>

namespace taikai::lab {

inline std::string trace_header(nlohmann::json about) {
    about["format_version"] = 1;
    std::string header = json_text(about);
    header.append(8 - (header.size() + 4) % 8, ' ');
    return wire::encode(static_cast<std::uint32_t>(header.size())) + header;
}

template <class T>
void append_bytes(std::string& out, const std::vector<T>& items) {
    out.append(reinterpret_cast<const char*>(items.data()), items.size() * sizeof(T));
}

inline std::size_t position_limit(const Position& game) {
    const std::size_t bytes = std::max<std::size_t>(game.cells(), game.rules().position_size);
    return std::min(most_positions, most_position_bytes / bytes);
}

}  // namespace taikai::lab

#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <string_view>

namespace taikai {

// Puts each value in the place of its key. It takes one pass, so a value is never taken for a key.
inline std::string replaced(std::string_view text, const std::map<std::string, std::string>& replacements) {
    std::string result;
    while (!text.empty()) {
        const auto found = std::ranges::find_if(replacements, [&](auto& each) { return text.starts_with(each.first); });
        const bool is_key = found != replacements.end();
        result += is_key ? found->second : text.substr(0, 1);
        text.remove_prefix(is_key ? found->first.size() : 1);
    }
    return result;
}

}  // namespace taikai

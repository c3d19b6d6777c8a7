#include <algorithm>
#include <cstring>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/check/trail.hpp>

namespace taikai::check {

void Trail::return_to(std::size_t plies) {
    plies_ = plies;
    ++steps_;
}

void Trail::add(std::string_view move_name) {
    auto& name = names_.at(plies_);
    name.at(move_name.copy(name.data(), name.size() - 1)) = '\0';
    ++plies_;
}

std::string Trail::where() const {
    constexpr std::size_t most_shown = 400;
    constexpr std::size_t shown_at_each_end = 20;
    const std::size_t plies = std::min(plies_.load(), most_plies);  // a wild game may have written here
    const auto names_from = [&](std::size_t first, std::size_t end) {
        std::string text;
        for (std::size_t ply = first; ply < end; ++ply)
            text.append(" ").append(names_[ply].data(), strnlen(names_[ply].data(), names_[ply].size()));
        return printable(text);
    };
    if (plies == 0) return "at the start";
    if (plies <= most_shown) return "after" + names_from(0, plies);
    return fmt::format("after{} ({} more moves){}", names_from(0, shown_at_each_end),
                       with_commas(plies - 2 * shown_at_each_end), names_from(plies - shown_at_each_end, plies));
}

}  // namespace taikai::check

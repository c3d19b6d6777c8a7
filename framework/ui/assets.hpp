// The browser code, styles and Chart.js, which the build embeds in the program.
#pragma once

#include <span>
#include <string_view>

namespace taikai::ui {

struct Asset {
    std::string_view name;  // its path under framework/ui, such as "common/board.js"; or "chart.js"
    std::string_view content;
};

std::span<const Asset> assets();
// Null if there is none.
const Asset* find_asset(std::string_view name);

}  // namespace taikai::ui

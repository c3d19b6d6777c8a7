#include "progress.hpp"

#include <algorithm>
#include <cstdlib>
#include <iostream>

#include <fmt/format.h>
#include <unistd.h>

#include <taikai/base/json.hpp>
#include <taikai/base/text.hpp>
#include <taikai/process/machine.hpp>

namespace taikai::cli {
namespace {

bool can_redraw() {
    const char* terminal = std::getenv("TERM");
    return isatty(STDERR_FILENO) != 0 && (terminal == nullptr || std::string_view(terminal) != "dumb");
}

bool is_for_a_program() {
    const char* form = std::getenv("TAIKAI_PROGRESS");
    return form != nullptr && std::string_view(form) == "json";
}

// A line that wrapped could not be redrawn. Whole words go first, since half a number would mislead.
std::string cut_to(std::string text, std::size_t columns) {
    while (display_width(text) > columns && text.find(' ') != std::string::npos) text.resize(text.rfind(' '));
    while (display_width(text) > columns) {
        while ((text.back() & 0xc0) == 0x80) text.pop_back();
        text.pop_back();
    }
    return text;
}

std::string progress_bar(double done, std::size_t columns) {
    const char* no_colour = std::getenv("NO_COLOR");
    const bool colour = no_colour == nullptr || *no_colour == '\0';
    const auto filled = static_cast<std::size_t>(done * static_cast<double>(columns));
    return fmt::format("{}{:█<{}}{}{:░<{}} ", colour ? "\x1b[36m" : "", "", filled, colour ? "\x1b[0m" : "", "",
                       columns - filled);
}

}  // namespace

void ProgressLine::show(std::optional<double> done, const std::string& text) {
    static const bool as_json = is_for_a_program();
    static const bool redraws = !as_json && can_redraw();
    const auto now = std::chrono::steady_clock::now();
    if (now - last_shown_ < std::chrono::milliseconds(redraws ? 80 : as_json ? 200 : 5000)) return;
    last_shown_ = now;
    if (done) done = *done > 0 ? std::min(*done, 1.0) : 0;
    if (as_json) {
        std::cerr << json_text(nlohmann::json{{"done", done}, {"text", text}}) + '\n';
        return;
    }
    const std::string words = (done ? fmt::format("{:3}%  ", static_cast<int>(*done * 100)) : "") + printable(text);
    if (!redraws) {
        std::cerr << trimmed(words) << '\n';
        return;
    }
    constexpr std::size_t longest_bar = 24;
    const std::size_t columns = terminal_columns(STDERR_FILENO).value_or(80) - 1;
    const std::string shown = cut_to(words, columns);
    const std::size_t room = std::min(columns - display_width(shown), longest_bar + 1);
    std::cerr << "\r" + (done && room > 5 ? progress_bar(*done, room - 1) : "") + shown + "\x1b[K";
    visible_ = true;
}

void ProgressLine::clear() {
    if (visible_) std::cerr << "\r\x1b[K";
    visible_ = false;
}

}  // namespace taikai::cli

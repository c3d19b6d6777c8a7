#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace taikai::cli {

// A line on standard error that redraws itself on a terminal. Elsewhere it prints a plain line now and
// then, so a quick job prints nothing. With TAIKAI_PROGRESS=json it prints lines for a program to read.
class ProgressLine {
public:
    ProgressLine() = default;
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { clear(); }

    // `done` is from 0 to 1; without it there is no bar. Call it as often as you like.
    void show(std::optional<double> done, const std::string& text);
    // Call it before printing anything else.
    void clear();

private:
    std::chrono::steady_clock::time_point last_shown_ = std::chrono::steady_clock::now();
    bool visible_ = false;
};

}  // namespace taikai::cli

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <sys/wait.h>

#include <taikai/base/text.hpp>
#include <taikai/process/ending.hpp>

namespace taikai {
namespace {

constexpr std::size_t longest_quoted_line = 300;

std::string signal_text(int number) {
    if (std::ranges::count(crash_signals, number) > 0) return crash_name(number);
    return number == SIGKILL ? "killed, perhaps for lack of memory" : fmt::format("signal {}", number);
}

// Python names the place some lines above the error, as in: File "/class/bot.py", line 3, in choose
std::string place_in_traceback(const std::vector<std::string>& lines) {
    constexpr std::string_view after_file = ".py\", line ";
    if (lines.size() < 2 || !lines[lines.size() - 2].starts_with("  ")) return "";  // no traceback ends here
    std::string place;
    for (const std::string& line : lines) {
        const std::size_t end = line.rfind(after_file);
        if (!line.starts_with("  File \"") || end == std::string::npos || line.find("/lib/python") < end) continue;
        const std::size_t start = line.find_last_of("/\"", end) + 1;
        place = fmt::format(" ({}.py, line {})", line.substr(start, end - start),
                            split(line.substr(end + after_file.size()), ',').front());
    }
    return place;
}

bool is_sanitizer_summary(const std::string& line) { return line.starts_with("SUMMARY: AddressSanitizer"); }

}  // namespace

std::string last_line(std::string_view output) {
    std::vector<std::string> lines = split(output, '\n');
    std::erase_if(lines, [](const std::string& line) { return trimmed(line).empty(); });
    if (lines.empty()) return "";
    // A sanitizer's report ends in a dump, well after the line that names the error.
    const auto summary = std::ranges::find_if(lines, is_sanitizer_summary);
    if (summary != lines.end() && lines.back().ends_with("==ABORTING")) lines.erase(summary + 1, lines.end());
    return valid_utf8(std::string(trimmed(lines.back()).substr(0, longest_quoted_line)) + place_in_traceback(lines));
}

const char* crash_name(int signal) {
    switch (signal) {
        case SIGSEGV: return "segmentation fault: a bad pointer or a stack overflow";
        case SIGABRT: return "abort";
        case SIGBUS: return "bus error";
        case SIGFPE: return "division by zero";
        default: return "illegal instruction";
    }
}

bool is_own_fault(int status) { return WIFSIGNALED(status) && std::ranges::count(crash_signals, WTERMSIG(status)) > 0; }

std::string ending_text(int status, std::string_view last_output) {
    const std::string how = WIFSIGNALED(status) ? fmt::format("crashed ({})", signal_text(WTERMSIG(status)))
                                                : fmt::format("exited with status {}", WEXITSTATUS(status));
    const std::string line = last_line(last_output);
    // The sanitizer's own advice, to look at `ulimit -v`, would mislead.
    if (line.find("ReserveShadowMemoryRange failed") != std::string::npos)
        return how +
               ": AddressSanitizer cannot start under a cap on memory; if a script starts the program, list the "
               "program under `depends`, which lifts the cap";
    return line.empty() ? how : fmt::format("{}; its last output was: {}", how, line);
}

}  // namespace taikai

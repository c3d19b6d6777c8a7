#include <algorithm>
#include <cstring>

#include <fmt/format.h>
#include <sys/wait.h>

#include <taikai/base/text.hpp>
#include <taikai/process/ending.hpp>

namespace taikai {
namespace {

constexpr std::size_t tail_size = 2000;
constexpr std::size_t longest_quoted_line = 300;

std::string signal_text(int number) {
    switch (number) {
        case SIGSEGV: return "segmentation fault: a bad pointer or a stack overflow";
        case SIGABRT: return "abort";
        case SIGBUS: return "bus error";
        case SIGFPE: return "division by zero";
        case SIGILL: return "illegal instruction";
        case SIGKILL: return "killed, perhaps for lack of memory";
        default: return fmt::format("signal {}", number);
    }
}

}  // namespace

void OutputTail::add(std::string_view output) {
    text_ += output;
    if (text_.size() > tail_size) text_.erase(0, text_.size() - tail_size);
}

std::string OutputTail::last_line() const {
    std::vector<std::string> lines = split(text_, '\n');
    std::erase_if(lines, [](const std::string& line) { return trimmed(line).empty(); });
    return lines.empty() ? "" : valid_utf8(trimmed(lines.back()).substr(0, longest_quoted_line));
}

std::string ending_text(int status, const OutputTail& tail) {
    const std::string how = WIFSIGNALED(status) ? fmt::format("crashed ({})", signal_text(WTERMSIG(status)))
                                                : fmt::format("exited with status {}", WEXITSTATUS(status));
    const std::string line = tail.last_line();
    return line.empty() ? how : fmt::format("{}; its last output was: {}", how, line);
}

}  // namespace taikai

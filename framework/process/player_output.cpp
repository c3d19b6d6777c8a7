#include <mutex>

#include <taikai/base/text.hpp>
#include <taikai/process/keeper.hpp>
#include <taikai/process/output_pipe.hpp>
#include <taikai/process/player_output.hpp>

namespace taikai {
namespace {

void print_labelled(const std::string& label, std::string_view output, std::size_t allowance) {
    static std::mutex printing;
    static std::map<std::string, std::size_t> printed;
    static std::optional<std::string> open_line;  // whose line has not ended
    const std::lock_guard lock(printing);
    std::size_t& used = printed[label];
    if (used >= allowance) return;
    std::string text;
    for (const char c : output) {
        if (open_line != label) {
            text.append(open_line ? "\n[" : "[").append(label).append("] ");
            open_line = label;
        }
        text += c;
        if (c == '\n') open_line.reset();
        if (used + text.size() >= allowance) {
            text.append("\n[").append(label).append("] Its later output is dropped.\n");
            open_line.reset();
            break;
        }
    }
    used += text.size();
    std::fwrite(text.data(), 1, text.size(), stderr);
}

}  // namespace

std::function<void(std::string_view)> output_handler(const Launch& launch) {
    constexpr std::size_t largest_file = 64 << 10;
    // So that one talkative player cannot crowd the others out of a job's log, or flood a terminal.
    const std::size_t allowance = is_kept || launch.sandbox ? std::size_t{256} << 10 : SIZE_MAX;
    return [allowance, label = printable(launch.label), is_shown = launch.shows_output, file = launch.output_file,
            has_room = !launch.output_file.empty()](std::string_view text) mutable {
        if (is_shown) print_labelled(label, text, allowance);
        has_room = has_room && append_to_log(file, text, largest_file);
    };
}

}  // namespace taikai

#include <algorithm>
#include <ctime>
#include <fstream>

#include <fmt/format.h>
#include <unistd.h>

#include <taikai/base/text.hpp>
#include <taikai/process/family_meter.hpp>

namespace taikai {
namespace {

struct ProcessState {
    int parent = 0;
    int group = 0;
    Micros own{};
    Micros reaped{};
    std::uint64_t resident_bytes = 0;
};

// Nothing for a number that is unused, or only a thread's.
std::optional<ProcessState> read_process(int process) {
    clockid_t clock{};
    timespec time{};
    if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &time) != 0) return std::nullopt;
    std::ifstream file(fmt::format("/proc/{}/stat", process));
    std::string text;
    std::getline(file, text, '\0');
    // The fields are numbered as in proc(5). The third follows the name, which may hold brackets and spaces.
    const std::vector<std::string> fields = words(text.substr(text.rfind(')') + 1));
    const auto field = [&](std::size_t number) { return std::strtoll(fields[number - 3].c_str(), nullptr, 10); };
    if (fields.size() < 22) return std::nullopt;
    return ProcessState{.parent = static_cast<int>(field(4)),
                        .group = static_cast<int>(field(5)),
                        .own = std::chrono::seconds(time.tv_sec) + Micros(time.tv_nsec / 1000),
                        .reaped = (field(16) + field(17)) * Micros(1'000'000 / sysconf(_SC_CLK_TCK)),
                        .resident_bytes = static_cast<std::uint64_t>(field(24) * sysconf(_SC_PAGESIZE))};
}

}  // namespace

// A process may leave the group, but then it still has a member for a parent. In a sandbox, the warden adopts orphans.
void FamilyMeter::find_new_members() {
    std::optional<std::vector<int>> numbers = new_threads_.take();
    if (!numbers) numbers = numbered_entries("/proc");
    std::vector<std::pair<int, ProcessState>> candidates;
    for (const int number : *numbers)
        if (const std::optional<ProcessState> state = read_process(number)) candidates.emplace_back(number, *state);
    const auto joins = [&](const std::pair<int, ProcessState>& candidate) {
        const auto& [number, state] = candidate;
        const bool belongs = number == root_ || state.group == root_ || members_.contains(state.parent);
        if (belongs) members_.try_emplace(number);
        return belongs;
    };
    while (std::erase_if(candidates, joins) > 0) continue;
}

void FamilyMeter::update() {
    find_new_members();
    for (auto at = members_.begin(); at != members_.end();) {
        auto& [process, member] = *at;
        const std::optional<ProcessState> state = read_process(process);
        if (!state) {
            unseen_ -= member.own + member.reaped;
            at = members_.erase(at);
            continue;
        }
        const bool is_ours = is_sandbox_ && (process == root_ || state->parent == root_);
        if (!is_ours) seen_ += std::max(state->own - member.own, Micros{});
        unseen_ += state->reaped - member.reaped;
        member = {state->own, state->reaped, state->resident_bytes};
        ++at;
    }
}

Micros FamilyMeter::cpu_time() {
    update();
    return seen_ + std::max(unseen_, Micros{});
}

std::uint64_t FamilyMeter::resident_bytes() {
    update();
    std::uint64_t bytes = 0;
    for (const auto& [process, member] : members_) bytes += member.resident_bytes;
    return bytes;
}

}  // namespace taikai

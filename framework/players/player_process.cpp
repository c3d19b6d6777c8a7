#include <thread>

#include <fmt/format.h>

#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>
#include <taikai/players/player_process.hpp>
#include <taikai/players/player_sandbox.hpp>
#include <taikai/players/plugin_server.hpp>
#include <taikai/players/python_script.hpp>
#include <taikai/process/machine.hpp>
#include <taikai/rules/game_fault.hpp>

namespace taikai {
namespace {

constexpr std::size_t longest_answer = 1 << 20;
// A plugin server's stacks count as its memory, but they are not the AI's doing.
constexpr std::uint64_t server_overhead = 2 * ai_stack_size;
constexpr auto wait_slice = std::chrono::milliseconds(200);

std::filesystem::path current_folder() noexcept {
    std::error_code ignored;
    return std::filesystem::current_path(ignored);
}

// Taken before any plugin is loaded, since one may change the folder of the whole worker.
const std::filesystem::path starting_folder = current_folder();

Launch launch_of(const Entrant& entrant, std::uint64_t memory) {
    Launch launch{.program = entrant.ai.file,
                  .arguments = entrant.spec.command,
                  .folder = entrant.folder(),
                  .environment = entrant.spec.env,
                  .memory = memory,
                  .sanitizer = entrant.ai.sanitizer,
                  .label = entrant.spec.name,
                  .shows_output = entrant.shows_output,
                  .output_file = entrant.output_file};
    if (entrant.spec.sandbox) launch.sandbox = sandbox_of(entrant);
    launch.has_own_session = entrant.spec.sandbox && entrant.spec.limits.timed();
    if (entrant.is_engine()) {
        // Python finds its virtual environment from here, and may not have it on PATH.
        launch.arguments.front() = entrant.ai.file;
        prepare_for_python(launch, entrant.spec);
        return launch;
    }
    launch.program = "/proc/self/exe";  // this very build, even if the file has been replaced since
    if (launch.sandbox) launch.program = own_program();
    launch.arguments = {"taikai", plugin_server_argument};
    launch.folder = entrant.spec.cwd;  // otherwise ours, as when it is not isolated
    if (launch.folder.empty() && (launch.sandbox || current_folder() != starting_folder))
        launch.folder = starting_folder;
    launch.memory += server_overhead;
    launch.private_channel = true;
    // If we are an engine, a tournament looks in our process group for our waits for a core.
    launch.joins_our_group = !is_kept && !launch.sandbox;
    return launch;
}

std::optional<std::string> next_line(Channel& channel, Clock::time_point until) {
    try {
        return channel.read_line(until, longest_answer);
    } catch (const std::length_error&) {
        throw PlayerFault(FaultKind::error, "wrote a line longer than 1 MiB");
    }
}

PlayerFault crash_of(const Subprocess::Ending& ending, std::uint64_t memory_cap, bool has_memory_limit) {
    const bool filled_memory = ending.peak_memory > memory_cap / 4 * 3;
    PlayerFault fault(FaultKind::crash, filled_memory ? "reached its memory limit and " + ending.text : ending.text,
                      filled_memory && !has_memory_limit);
    fault.like_a_shutdown = !ending.by_own_fault;
    return fault;
}

}  // namespace

PlayerProcess::PlayerProcess(const Entrant& entrant)
    : is_sandboxed_(entrant.spec.sandbox),
      counts_cpu_(entrant.spec.limits.counts_cpu()),
      memory_cap_(entrant.spec.limits.memory.value_or(available_memory() / 4)),
      has_memory_limit_(entrant.spec.limits.memory.has_value()),
      name_(entrant.spec.name) {
    try {
        process_.emplace(launch_of(entrant, memory_cap_));
    } catch (const CannotExecute& error) {
        throw PlayerFault(FaultKind::crash, fmt::format("cannot run {}: {}; a script needs a working #! line",
                                                        shown_path(entrant.ai.file), error.what()));
    }
    threads_.emplace(process_->id());
    family_.emplace(process_->id(), is_sandboxed_);
    allow(entrant.spec.limits.start_timeout);
}

// Bubblewrap, the warden and the player start in this order.
int PlayerProcess::program_id() {
    constexpr std::size_t place_in_sandbox = 2;
    if (!is_sandboxed_) return id();
    const std::vector<int>& started = threads().threads();
    return started.size() > place_in_sandbox ? started[place_in_sandbox] : id();
}

void PlayerProcess::allow(Micros patience) {
    patience_ = patience;
    last_look_ = Clock::now();
    deadline_ = last_look_ + patience;
    slice_meter_.reset();
    process_->forget_output();
}

// If it has died, the next read says how; what it wrote first may say more than the broken pipe does.
void PlayerProcess::write(std::string_view bytes) {
    if (!process_->channel().write(bytes, deadline_) && Clock::now() >= deadline_) fail_to_answer();
}

// A gap much longer than a slice means that we were stopped, as by Ctrl-Z, which is not the player's time.
void PlayerProcess::forgive_suspension() {
    const Clock::time_point now = Clock::now();
    if (const auto gap = now - std::exchange(last_look_, now); gap > 2 * wait_slice) deadline_ += gap;
}

// Nor is the time that it spent waiting for a core.
void PlayerProcess::forgive_core_waits() {
    if (slice_meter_) {
        const auto elapsed = duration_cast<Micros>(Clock::now() - slice_began_);
        const Micros waited = elapsed - slice_meter_->read().own_share(elapsed);
        // Our own wait after each slice must not keep a hang alive for ever.
        if (waited > elapsed / 10) deadline_ += waited;
    }
    slice_meter_.emplace(&threads());
    slice_began_ = Clock::now();
}

// A child that nobody waits for takes its time with it when it ends, so it must be seen while it lives.
template <class Read>
std::optional<std::string> PlayerProcess::read_watching_cpu(Read read_until, Clock::time_point until) {
    constexpr auto between_looks = std::chrono::milliseconds(10);
    while (true) {
        std::optional<std::string> text = read_until(std::min(until, Clock::now() + between_looks));
        if (text || Clock::now() >= until || process_->channel().closed()) return text;
        family_->cpu_time();
    }
}

// The pipe stays open after an exit if the player has left a child behind, so the wait is in slices.
template <class Read>
std::optional<std::string> PlayerProcess::await(Read read_until) {
    Channel& channel = process_->channel();
    for (bool exited = false;; exited = process_->has_exited()) {
        const Clock::time_point slice_end = last_look_ + std::min<Micros>(wait_slice, patience_ / 4);
        const Clock::time_point until = exited ? Clock::now() : std::min(deadline_, slice_end);
        std::optional<std::string> text = counts_cpu_ ? read_watching_cpu(read_until, until) : read_until(until);
        forgive_suspension();
        if (text || exited || channel.closed()) return text;
        const bool was_last_slice = until == deadline_;
        forgive_core_waits();
        if (while_waiting) while_waiting();
        if (was_last_slice && Clock::now() >= deadline_) return text;
    }
}

bool PlayerProcess::waits_for_input() { return process_->channel().is_all_taken() && threads().is_idle(); }

// One that thinks on in its opponent's time never gets there, so its own time and our wait are both bounded.
bool PlayerProcess::await_idleness() {
    constexpr auto longest_own_time = std::chrono::milliseconds(50);
    constexpr auto longest_wait = std::chrono::seconds(2);
    const Clock::time_point began = Clock::now();
    std::optional<CoreWaitMeter> meter;
    while (!process_->has_exited() && !waits_for_input()) {
        if (!meter) meter.emplace(&threads());
        const auto elapsed = duration_cast<Micros>(Clock::now() - began);
        if (elapsed > longest_wait || meter->read().own_share(elapsed) > longest_own_time) return false;
        std::this_thread::sleep_for(Micros(50));
    }
    return true;
}

std::optional<std::string> PlayerProcess::unasked_line() {
    constexpr int most_blank_lines = 100;
    await_idleness();
    for (int blank = 0; blank < most_blank_lines; ++blank) {
        const std::optional<std::string> line = next_line(process_->channel(), Clock::now());
        if (!line) break;
        if (!trimmed(*line).empty()) return std::string(trimmed(*line));
    }
    return std::nullopt;
}

std::string PlayerProcess::read_line(const std::function<bool(std::string_view)>& wanted) {
    const auto read_until = [&](Clock::time_point until) { return next_line(process_->channel(), until); };
    while (const std::optional<std::string> line = await(read_until)) {
        const std::string_view text = trimmed(*line);
        if (!text.empty() && (!wanted || wanted(text))) return std::string(text);
        if (Clock::now() >= deadline_) break;
    }
    fail_to_answer();
}

std::optional<std::string> PlayerProcess::line_unless_at_rest() {
    constexpr auto long_rest = std::chrono::seconds(1);
    Clock::time_point last_at_work = Clock::now();
    bool is_at_rest = false;
    const std::optional<std::string> line = await([&](Clock::time_point until) -> std::optional<std::string> {
        if (std::optional<std::string> next = next_line(process_->channel(), until)) return next;
        if (!waits_for_input()) last_at_work = Clock::now();
        is_at_rest = Clock::now() - last_at_work > long_rest;
        return is_at_rest ? std::optional("") : std::nullopt;
    });
    if (!line) fail_to_answer();
    return is_at_rest ? std::nullopt : line;
}

std::optional<std::string> PlayerProcess::line_by(Clock::time_point until) {
    try {
        return process_->channel().read_line(until, longest_answer);
    } catch (const std::length_error&) {
        return std::nullopt;  // the next read_line() meets the same line, and says so
    }
}

void PlayerProcess::receive(const std::function<bool(std::string_view)>& is_last) {
    // The other messages do not end a slice, so they hide neither a hang nor a wait for a core.
    const auto last_message = [&](Clock::time_point until) -> std::optional<std::string> {
        while (std::optional<std::string> message = process_->channel().receive(until, longest_answer)) {
            if (is_last(*message)) return message;
            if (Clock::now() >= until) break;
        }
        return std::nullopt;
    };
    try {
        if (await(last_message)) return;
    } catch (const std::length_error&) {
        throw plugin_protocol::garbled_reply();
    }
    fail_to_answer();
}

Subprocess::Ending PlayerProcess::end_hung_process() {
    if (!game_may_fail_) return process_->finish({});
    constexpr auto between_probes = std::chrono::milliseconds(300);
    process_->send_signal(hang_probe_signal);
    std::this_thread::sleep_for(between_probes);
    process_->send_signal(hang_probe_signal);
    return process_->finish(between_probes);
}

void PlayerProcess::fail_to_answer() {
    const bool hangs = !process_->channel().closed() && !process_->has_exited();
    const Subprocess::Ending ending = hangs ? end_hung_process() : process_->finish(std::chrono::seconds(2));
    if (game_may_fail_ && ending.exit_status == game_failure_status && ending.last_line.starts_with("the game '"))
        throw GameFault(ending.last_line + (name_.empty() ? "" : fmt::format(" (it was asked by '{}')", name_)));
    if (hangs) throw PlayerFault(FaultKind::timeout, "gave no answer in " + duration_text(patience_), true);
    throw crash_of(ending, memory_cap_, has_memory_limit_);
}

}  // namespace taikai

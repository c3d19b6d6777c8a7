#include <csignal>
#include <cstring>
#include <fstream>
#include <thread>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <taikai/base/wire.hpp>
#include <taikai/process/machine.hpp>
#include <taikai/process/player_output.hpp>
#include <taikai/process/sandbox.hpp>
#include <taikai/process/subprocess.hpp>

namespace taikai {
namespace {

std::vector<std::string> merged_environment(const Launch& launch) {
    std::map<std::string, std::string> extra = launch.environment;
    if (launch.sanitizer.present) add_sanitizer_variables(launch.sanitizer, launch.memory, extra);
    std::vector<std::string> entries;
    for (char** entry = environ; *entry != nullptr; ++entry)
        if (!extra.contains(std::string(*entry, std::strcspn(*entry, "=")))) entries.emplace_back(*entry);
    for (const auto& [name, value] : extra) entries.push_back(std::string(name).append("=").append(value));
    return entries;
}

std::vector<char*> c_strings(const std::vector<std::string>& texts) {
    std::vector<char*> pointers;
    pointers.reserve(texts.size() + 1);
    for (const std::string& text : texts) pointers.push_back(const_cast<char*>(text.c_str()));
    pointers.push_back(nullptr);
    return pointers;
}

// posix_spawn, because forking a process that runs TBB threads can deadlock. Returns an errno value.
// `reports` is the warden's descriptor, or -1 without a sandbox.
int spawn(const Launch& launch, const Channel& channel, int output, int reports, pid_t& process) {
    const bool is_sandbox = reports >= 0;
    // Copies with high numbers, so that placing one descriptor cannot overwrite the next.
    const auto high_copy = [](int number) {
        return Descriptor(fcntl(number, F_DUPFD_CLOEXEC, warden::report_descriptor + 1));
    };
    const Descriptor reads = high_copy(channel.input());
    const Descriptor writes = high_copy(channel.output());
    const Descriptor reporter = is_sandbox ? high_copy(reports) : Descriptor();
    if (reads.get() < 0 || writes.get() < 0 || (is_sandbox && reporter.get() < 0)) return EMFILE;

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
    if (launch.private_channel) {
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
        posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    }
    posix_spawn_file_actions_adddup2(&actions, reads.get(),
                                     launch.private_channel ? Launch::private_input : STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, writes.get(),
                                     launch.private_channel ? Launch::private_output : STDOUT_FILENO);
    if (is_sandbox) posix_spawn_file_actions_adddup2(&actions, reporter.get(), warden::report_descriptor);
    if (!launch.folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, launch.folder.c_str());

    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    const int apart = (launch.has_own_session ? POSIX_SPAWN_SETSID : POSIX_SPAWN_SETPGROUP) | POSIX_SPAWN_SETSIGDEF;
    posix_spawnattr_setflags(&attributes,
                             static_cast<short>(POSIX_SPAWN_SETSIGMASK | (launch.joins_our_group ? 0 : apart)));
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    for (const int ignored_by_jobs : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) sigaddset(&signals, ignored_by_jobs);
    posix_spawnattr_setsigdefault(&attributes, &signals);

    const std::vector<std::string> environment = merged_environment(launch);
    const std::vector<char*> arguments = c_strings(launch.arguments);
    const std::vector<char*> variables = c_strings(environment);
    int error = 0;
    const auto start = [&] {
        error =
            posix_spawn(&process, launch.program.c_str(), &actions, &attributes, arguments.data(), variables.data());
    };
    // Lifting the inherited cap afterwards would race with the sanitizer's start.
    if (launch.sanitizer.present) without_memory_cap(start);
    else start();
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

// The machine's shortages are nobody's fault, so they must not cost anybody a game.
void throw_if_not_started(int error) {
    if (error == EAGAIN || error == ENOMEM || error == EMFILE || error == ENFILE)
        throw std::system_error(error, std::generic_category(), "cannot start a process");
    if (error != 0) throw CannotExecute(std::generic_category().message(error));
}

// What is really started: bubblewrap, which passes the rest on to the warden.
Launch outer_launch(const Launch& launch) {
    Launch outer{.arguments = sandbox_command(launch),
                 .private_channel = launch.private_channel,
                 .has_own_session = launch.has_own_session};
    outer.program = outer.arguments.front();
    return outer;
}

}  // namespace

Subprocess::Subprocess(const Launch& launch) : memory_(launch.memory) {
    auto [ours, theirs] = Channel::connected_pair();
    Pipe output;
    Descriptor reporter;
    if (launch.sandbox) {
        Pipe reports;
        reports_ = std::move(reports.read_end);
        reporter = std::move(reports.write_end);
    }
    const Launch started = launch.sandbox ? outer_launch(launch) : launch;
    const int error = is_kept ? spawn(started, theirs, output.write_end.get(), reporter.get(), process_)
                              : spawn_under_keeper(started, theirs, output.write_end.get(), reporter.get());
    if (error != 0 && launch.sandbox)
        throw SandboxError("bubblewrap cannot be started: " + std::generic_category().message(error));
    throw_if_not_started(error);
    if (!launch.sanitizer.present && !launch.sandbox) cap_memory(process_, launch.memory);
    // If the machine runs out of memory all the same, a player should go before the tournament does.
    std::ofstream("/proc/" + std::to_string(process_) + "/oom_score_adj") << 500;

    output_.source = std::move(output.read_end);
    output_.pass_on = output_handler(launch);
    fcntl(output_.source.get(), F_SETFL, O_NONBLOCK);
    channel_ = std::move(ours);
    channel_.set_nonblocking_writes();
    channel_.also_drain(output_.source.get(), [this] { return output_.read_some(); });
    reporter = Descriptor();
    if (launch.sandbox) await_sandbox();
}

std::optional<warden::Report> Subprocess::next_report(Micros patience) {
    if (reports_.get() < 0) return std::nullopt;
    pollfd watched{reports_.get(), POLLIN, 0};
    const auto milliseconds = static_cast<int>(patience.count() / 1000);
    while (poll(&watched, 1, milliseconds) < 0 && errno == EINTR) continue;
    warden::Report report;
    if (watched.revents == 0 || read(reports_.get(), &report, sizeof report) != sizeof report) return std::nullopt;
    return report;
}

// Until the warden reports, none of the program's code has run, so a failure is the machine's.
void Subprocess::await_sandbox() {
    const std::optional<warden::Report> report = next_report(std::chrono::minutes(1));
    const bool has_started = report && report->kind == warden::Report::Kind::started;
    if (has_started && report->value == 0) return;
    output_.pass_on = [](std::string_view /*told_below*/) {};
    const Ending ending = finish(std::chrono::seconds(1));
    if (has_started) throw_if_not_started(report->value);
    if (report) throw SandboxError("its limits cannot be set: " + std::generic_category().message(report->value));
    throw SandboxError(ending.last_line.empty() ? "bubblewrap " + ending.text : ending.last_line);
}

int Subprocess::spawn_under_keeper(const Launch& launch, Channel& theirs, int output, int reports) {
    using Spawned = std::pair<int, pid_t>;  // an errno value, and the process
    const auto keep = [&](Channel& caller) {
        Spawned spawned;
        spawned.first = spawn(launch, theirs, output, reports, spawned.second);
        theirs = Channel();
        close(output);
        if (reports >= 0) close(reports);
        caller.send(wire::encode(spawned));
        if (spawned.first == 0) caller.send(wire::encode(watch_child(spawned.second, caller)));
    };
    keeper_.emplace(keep, std::vector{theirs.input(), theirs.output(), output, reports});
    // With a reader left, a write to a process that has died raises no SIGPIPE, which only a job ignores.
    spare_reader_ = theirs.take_input();
    const std::optional<std::string> message = keeper_->link().receive();
    if (!message) return EAGAIN;
    const auto [error, process] = wire::decode<Spawned>(*message);
    process_ = process;
    return error;
}

Subprocess::~Subprocess() {
    try {
        finish(std::chrono::milliseconds(100));
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
    }
}

// It is left for kill_child() to reap.
bool Subprocess::has_exited() const {
    if (keeper_) return keeper_->has_news();
    siginfo_t info{};
    return waitid(P_PID, static_cast<id_t>(process_), &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

void Subprocess::send_signal(int number) const {
    if (process_ > 0) kill(process_, number);
}

ChildEnd Subprocess::end_process() {
    const int process = std::exchange(process_, -1);
    if (!keeper_) return kill_child(process);
    const std::optional<std::string> message = keeper_->stop();
    return message ? wire::decode<ChildEnd>(*message) : ChildEnd{.status = SIGKILL};
}

Subprocess::Ending Subprocess::finish(Micros patience) {
    if (process_ < 0) return {};
    channel_.close_output();
    const Clock::time_point deadline = Clock::now() + patience;
    while (!has_exited() && Clock::now() < deadline) {
        output_.read_some();
        std::this_thread::sleep_for(Micros(200));
    }
    const bool by_itself = has_exited();
    auto [status, peak_memory] = end_process();
    output_.read_some();
    const std::optional<warden::Report> report = next_report({});
    if (report && report->kind != warden::Report::Kind::ended)
        return {.text = breach_text(report->kind, memory_), .by_own_fault = true};
    if (report) status = report->value;
    return {.text = by_itself ? ending_text(status, output_.tail) : "stopped talking",
            .peak_memory = peak_memory,
            .by_own_fault = is_own_fault(status),
            .exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : -1,
            .last_line = last_line(output_.tail)};
}

}  // namespace taikai

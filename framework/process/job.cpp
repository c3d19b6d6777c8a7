#include <csignal>
#include <iostream>

#include <fcntl.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <taikai/process/job.hpp>
#include <taikai/process/machine.hpp>
#include <taikai/process/output_pipe.hpp>
#include <taikai/process/stray_fork.hpp>

namespace taikai {
namespace {

constexpr std::size_t largest_log = 4 << 20;

void redirect_standard_streams(int output) {
    dup2(Descriptor(open("/dev/null", O_RDONLY)).get(), STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);  // so that a crash loses no finished line
}

[[noreturn]] void run_job(const JobBody& body, Channel& channel) {
    is_stray_fork = false;
    mark_forks_as_stray();
    JobLink link(channel);
    run_on_ai_stack([&] {
        int status = 0;
        try {
            body(link);
        } catch (const std::exception& error) {
            std::fprintf(stderr, "%s\n", error.what());
            status = 1;
        }
        std::fflush(stdout);
        _exit(status);  // the caller's destructors and exit handlers are not ours to run
    });
    _exit(1);
}

// The keeper's part. Its last message says how the job ended.
void keep_job(const JobBody& body, Channel& channel, Channel& caller, const std::filesystem::path& log) {
    Pipe output;
    const pid_t child = fork();
    if (child < 0) {
        caller.send("could not be started: " + std::generic_category().message(errno));
        return;
    }
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        redirect_standard_streams(output.write_end.get());
        caller = Channel();
        output.read_end = Descriptor();
        output.write_end = Descriptor();
        run_job(body, channel);
    }
    channel = Channel();
    output.write_end = Descriptor();
    bool has_room = !log.empty();
    OutputPipe printed{std::move(output.read_end),
                       [&](std::string_view text) { has_room = has_room && append_to_log(log, text, largest_log); }};
    const ChildEnd end = watch_child(child, caller, printed.source.get(), [&] { return printed.read_some(); });
    while (printed.read_some()) continue;
    caller.send(ending_text(end.status, printed.tail));
}

}  // namespace

void JobLink::send(std::string_view message) {
    exit_if_stray_fork();
    const std::lock_guard lock(sending_);
    channel_.send(message);
}

Job::Job(const JobBody& body, const std::filesystem::path& log) {
    auto ends = Channel::connected_pair();
    // Room for a whole batch of games, so that a worker need not wait while the last one is being stored.
    fcntl(ends.first.input(), F_SETPIPE_SZ, 1 << 20);
    // Or the child would print again whatever is still buffered.
    std::cout.flush();
    std::fflush(stdout);
    keeper_.emplace([&](Channel& caller) { keep_job(body, ends.second, caller, log); },
                    std::vector{ends.second.input(), ends.second.output()});
    channel_ = std::move(ends.first);
}

// A write to a job that has died must not kill the caller. receive() will say how it died.
void Job::send(std::string_view message) {
    sigset_t sigpipe;
    sigemptyset(&sigpipe);
    sigaddset(&sigpipe, SIGPIPE);
    sigset_t previous;
    pthread_sigmask(SIG_BLOCK, &sigpipe, &previous);
    const timespec at_once{};
    if (!channel_.send(message)) sigtimedwait(&sigpipe, nullptr, &at_once);  // takes the pending signal away
    pthread_sigmask(SIG_SETMASK, &previous, nullptr);
}

std::optional<std::string> Job::receive(Clock::time_point deadline) {
    try {
        std::optional<std::string> message = channel_.receive(deadline);
        if (!channel_.closed() || message) return message;
    } catch (const std::length_error&) {
        throw JobEnded("had its pipe written to by a plugin");
    }
    throw JobEnded(keeper_->stop().value_or("was killed"));
}

}  // namespace taikai

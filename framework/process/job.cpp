#include <algorithm>
#include <csignal>
#include <iostream>

#include <fcntl.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <taikai/base/error.hpp>
#include <taikai/base/wire.hpp>
#include <taikai/process/job.hpp>
#include <taikai/process/machine.hpp>
#include <taikai/process/output_log.hpp>
#include <taikai/process/signals.hpp>
#include <taikai/process/stray_fork.hpp>

namespace taikai {
namespace {

// The last byte of each message from a job.
enum MessageType : char { user_message, next_step, input_error, other_error, all_done };

using Texts = std::pair<std::string, std::string>;
using Step = std::pair<std::string, Micros>;

void redirect_standard_streams(int output) {
    dup2(Descriptor(open("/dev/null", O_RDONLY)).get(), STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);  // so that a crash loses no finished line
}

// A write to a job that has died must fail, not kill the caller.
class WithoutSigpipe {
public:
    WithoutSigpipe() {
        sigemptyset(&pipe_);
        sigaddset(&pipe_, SIGPIPE);
        pthread_sigmask(SIG_BLOCK, &pipe_, &previous_);
    }
    void discard_pending() const {
        const timespec at_once{};
        sigtimedwait(&pipe_, nullptr, &at_once);
    }
    ~WithoutSigpipe() { pthread_sigmask(SIG_SETMASK, &previous_, nullptr); }

private:
    sigset_t pipe_{};
    sigset_t previous_{};
};

}  // namespace

void JobLink::post(char type, std::string_view payload) {
    exit_if_stray_fork();
    const std::string message = std::string(payload) + type;
    const std::lock_guard lock(sending_);
    channel_.send(message);
}

void JobLink::send(std::string_view message) { post(user_message, message); }

void JobLink::step(std::string_view what, Micros timeout) { post(next_step, wire::encode(Step(what, timeout))); }

Job::Job(const JobBody& body, const std::filesystem::path& log) {
    auto ends = Channel::connected_pair();
    // Room for a whole batch of games, so that a worker need not wait while the last one is being stored.
    fcntl(ends.first.input(), F_SETPIPE_SZ, 1 << 20);
    // Or the child would print again whatever is still buffered.
    std::cout.flush();
    std::fflush(stdout);
    keeper_.emplace([&](Channel& caller) { keep(body, ends.second, caller, log); },
                    std::vector{ends.second.input(), ends.second.output()});
    channel_ = std::move(ends.first);
}

// The keeper's part. Its last message says how the job ended.
void Job::keep(const JobBody& body, Channel& channel, Channel& caller, const std::filesystem::path& log) {
    Pipe output;
    const pid_t child = fork();
    if (child < 0) throw std::system_error(errno, std::generic_category(), "cannot start a process");
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        redirect_standard_streams(output.write_end.get());
        caller = Channel();
        output.read_end = Descriptor();
        output.write_end = Descriptor();
        run_child(body, channel);
    }
    channel = Channel();
    output.write_end = Descriptor();
    OutputLog printed(std::move(output.read_end), log);
    const ChildEnd end = watch_child(child, caller, printed.source(), [&] { return printed.read_some(); });
    while (printed.read_some()) continue;
    caller.send(ending_text(end.status, printed.tail()));
}

void Job::run_child(const JobBody& body, Channel& channel) {
    is_stray_fork = false;
    mark_forks_as_stray();
    JobLink link(channel);
    const auto finish = [&](char type, const std::string& payload) {
        std::cout.flush();
        std::fflush(stdout);
        link.post(type, payload);
        _exit(0);  // the caller's destructors and exit handlers are not ours to run
    };
    run_on_ai_stack([&] {
        try {
            body(link);
            finish(all_done, "");
        } catch (const InputError& error) {
            finish(input_error, wire::encode(Texts(error.place, error.cause)));
        } catch (const std::exception& error) {
            finish(other_error, error.what());
        }
    });
    _exit(0);
}

void Job::fail(bool late) {
    const std::string ending = keeper_->stop().value_or("was killed");
    keeper_.reset();
    throw JobFailed(late ? "did not finish in time" : ending, step_, late);
}

void Job::send(std::string_view message) {
    const WithoutSigpipe guard;
    if (!channel_.send(message)) guard.discard_pending();  // receive() will say why
}

std::optional<std::string> Job::receive(Clock::time_point deadline) {
    while (!finished()) {
        std::optional<std::string> message;
        try {
            message = channel_.receive(std::min(deadline, step_deadline_));
        } catch (const std::length_error&) {
            fail(false);  // a plugin wrote to our pipe
        }
        if (!message && (channel_.closed() || Clock::now() >= step_deadline_)) fail(!channel_.closed());
        if (!message) break;
        if (message->empty()) fail(false);
        const char type = message->back();
        message->pop_back();
        if (type == user_message) return message;
        if (type == next_step) {
            const auto [what, timeout] = wire::decode<Step>(*message);
            step_ = what;
            step_deadline_ = Clock::now() + timeout;
            if (Clock::now() >= deadline) break;
            continue;
        }
        keeper_.reset();
        if (type == input_error) throw std::make_from_tuple<InputError>(wire::decode<Texts>(*message));
        if (type == other_error) throw std::runtime_error(*message);
    }
    return std::nullopt;
}

void run_job(const JobBody& body, const std::function<void(std::string)>& on_message,
             const std::filesystem::path& log) {
    constexpr auto interrupt_delay = std::chrono::milliseconds(100);
    for (Job job(body, log); !job.finished();) {
        if (auto message = job.receive(Clock::now() + interrupt_delay)) on_message(std::move(*message));
        throw_if_interrupted();
    }
}

}  // namespace taikai

// Runs a function in a child process, so that a plugin's crash or hang cannot take the caller down.
// What it prints is captured, and its last line goes into error messages.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <stdexcept>

#include <taikai/process/keeper.hpp>

namespace taikai {

// The job crashed, exited, or passed a deadline.
struct JobFailed : std::runtime_error {
    JobFailed(const std::string& cause, const std::string& step, bool was_late)
        : std::runtime_error(step.empty() ? cause : step + ": " + cause), late(was_late) {}

    bool late;
};

// The child's end. Any of its threads may use it.
class JobLink {
public:
    explicit JobLink(Channel& channel) : channel_(channel) {}

    void send(std::string_view message);
    // Names what the job is doing, for error messages, and kills it unless the next step comes in time.
    void step(std::string_view what, Micros timeout);
    // From Job::send, on one thread at a time.
    std::optional<std::string> receive() { return channel_.receive(); }

private:
    friend class Job;
    void post(char type, std::string_view payload);

    Channel& channel_;
    std::mutex sending_;
};

using JobBody = std::function<void(JobLink&)>;

// The child is a fork, so `body` sees the caller's data as it was. It has only the forking thread, so
// the caller must not have used TBB. When the job ends, or the caller dies, all that it started is killed.
class Job {
public:
    // What it prints goes to `log`, if there is one.
    explicit Job(const JobBody& body, const std::filesystem::path& log = {});

    void send(std::string_view message);
    // The next message, or nothing at the deadline or once the job has finished. Throws what the body
    // threw (InputError as such, the rest as std::runtime_error), or JobFailed.
    std::optional<std::string> receive(Clock::time_point deadline);
    bool finished() const { return !keeper_; }

private:
    [[noreturn]] static void run_child(const JobBody& body, Channel& channel);
    static void keep(const JobBody& body, Channel& channel, Channel& caller, const std::filesystem::path& log);
    [[noreturn]] void fail(bool late);

    Channel channel_;
    std::optional<Keeper> keeper_;
    Clock::time_point step_deadline_ = never;
    std::string step_;
};

// Runs a job to its end, passing on each message. Throws as Job::receive does, and Interrupted at Ctrl-C.
void run_job(const JobBody& body, const std::function<void(std::string)>& on_message,
             const std::filesystem::path& log = {});

}  // namespace taikai

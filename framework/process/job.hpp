// Runs a function in a child process, so that a plugin's crash or hang cannot take the caller down.
// Everything that loads a plugin or starts an engine runs inside a job.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <stdexcept>

#include <taikai/process/channel.hpp>

namespace taikai {

struct JobOptions {
    enum class Output : std::uint8_t {
        captured,        // what the job prints goes to `log`, and its end into error messages
        standard_error,  // it all goes to our standard error
        inherited        // the job has our standard input, output and error
    };
    Output output = Output::captured;
    std::filesystem::path log;      // of bounded size; none if empty
    std::optional<Micros> timeout;  // for the whole job
};

// The job crashed, exited, or passed a deadline.
struct JobFailed : std::runtime_error {
    JobFailed(const std::string& cause, std::string during, bool was_late)
        : std::runtime_error(during.empty() ? cause : during + ": " + cause), step(std::move(during)), late(was_late) {}
    std::string step;  // the last one that the job announced
    bool late;
};

// The child's end. Any of its threads may use it.
class JobLink {
public:
    explicit JobLink(Channel& channel) : channel_(channel) {}

    void send(std::string_view message);
    // Names what the job is doing, for error messages, and kills it unless the next step comes in time.
    void step(std::string_view what, std::optional<Micros> timeout = std::nullopt);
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
    explicit Job(const JobBody& body, const JobOptions& options = {});
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job();

    void send(std::string_view message);
    // The next message, or nothing at the deadline or once the job has finished. Throws what the body
    // threw (InputError as such, the rest as std::runtime_error), or JobFailed.
    std::optional<std::string> receive(Clock::time_point deadline);
    bool finished() const { return finished_; }

private:
    [[noreturn]] static void run_child(const JobBody& body, Channel& channel);
    [[noreturn]] void fail(bool late);
    std::string stop();

    Channel channel_;
    Channel keeper_link_;
    int keeper_ = -1;
    Clock::time_point job_deadline_ = never;
    Clock::time_point step_deadline_ = never;
    std::string step_;
    bool finished_ = false;
};

// Runs a job to its end, passing on each message and calling `on_tick` about ten times a second.
// Throws as Job::receive does, and Interrupted at Ctrl-C.
void run_job(const JobBody& body, const std::function<void(std::string)>& on_message, const JobOptions& options = {},
             const std::function<void()>& on_tick = {});

// The same, for a job with one result.
std::string job_result(const std::function<std::string(JobLink&)>& body, const JobOptions& options = {});

}  // namespace taikai

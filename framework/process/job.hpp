// Runs a function in a child process, so that a plugin's crash or hang cannot take the caller down.
#pragma once

#include <filesystem>
#include <mutex>

#include <taikai/process/keeper.hpp>

namespace taikai {

// The job has ended. The text says how, with the last line that it printed.
struct JobEnded : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// The child's end.
class JobLink {
public:
    explicit JobLink(Channel& channel) : channel_(channel) {}

    // On any thread.
    void send(std::string_view message);
    // From Job::send, on one thread at a time.
    std::optional<std::string> receive() { return channel_.receive(); }

private:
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
    // The next message, or nothing at the deadline. Throws JobEnded if no more can come.
    std::optional<std::string> receive(Clock::time_point deadline);

private:
    Channel channel_;
    std::optional<Keeper> keeper_;
};

}  // namespace taikai

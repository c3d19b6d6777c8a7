// Another program that we talk to: an engine, or the server of an isolated plugin. Nothing that it starts
// survives us: outside a job it has a keeper of its own.
#pragma once

#include <taikai/process/keeper.hpp>
#include <taikai/process/launch.hpp>
#include <taikai/process/output_pipe.hpp>
#include <taikai/process/warden.hpp>

namespace taikai {

// The program itself is at fault: it is missing, or not something that can be run.
struct CannotExecute : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class Subprocess {
public:
    // Throws CannotExecute, SandboxError or std::system_error.
    explicit Subprocess(const Launch& launch);
    // Closes its input, gives it a moment to leave, and kills its process group.
    ~Subprocess();

    Channel& channel() { return channel_; }
    // Also of its process group, unless it has joined ours.
    int id() const { return process_; }
    bool has_exited() const;
    // Does nothing once it is finished.
    void send_signal(int number) const;
    // Treats text as if the process had printed it.
    void log(std::string_view output) { output_.add(output); }
    std::string_view recent_output() {
        output_.read_some();
        return output_.tail;
    }
    // So that a later failure is not explained by older output.
    void forget_output() { output_.tail.clear(); }

    struct Ending {
        std::string text;
        std::uint64_t peak_memory = 0;
        bool by_own_fault = false;
        int exit_status = -1;  // if it exited
        std::string last_line{};
    };
    // Waits up to `patience` for it to exit, and then kills it.
    Ending finish(Micros patience);

private:
    int spawn_under_keeper(const Launch& launch, Channel& theirs, int output, int reports);
    std::optional<warden::Report> next_report(Micros patience);
    void await_sandbox();
    ChildEnd end_process();

    int process_ = -1;
    std::optional<Keeper> keeper_;
    Descriptor spare_reader_;
    Channel channel_;
    OutputPipe output_;
    Descriptor reports_;  // of the warden, in a sandbox
    std::uint64_t memory_;
};

}  // namespace taikai

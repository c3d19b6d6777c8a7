// Another program that we talk to: an engine, or the server of an isolated plugin. Nothing that it starts
// survives us: outside a job it has a keeper of its own.
#pragma once

#include <filesystem>
#include <map>
#include <vector>

#include <taikai/process/keeper.hpp>
#include <taikai/process/output_pipe.hpp>
#include <taikai/process/sanitizer.hpp>

namespace taikai {

struct Launch {
    std::filesystem::path program;
    std::vector<std::string> arguments;  // from argv[0]; no shell ever sees them
    std::filesystem::path folder;
    std::map<std::string, std::string> environment;  // on top of ours
    std::uint64_t memory = 0;
    Sanitizer sanitizer;  // of the code that it will run
    // Talk over these two descriptors rather than standard input and output, which a plugin may use.
    bool private_channel = false;
    static constexpr int private_input = 3, private_output = 4;
    // Only outside a job. It then ignores Ctrl-C, as its keeper does.
    bool joins_our_group = false;
    // Whatever else it prints goes to our standard error under this name; in a job, up to a limit for each name.
    std::string label;
    bool shows_output = true;
};

// The program itself is at fault: it is missing, or not something that can be run.
struct CannotExecute : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class Subprocess {
public:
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
    int spawn_under_keeper(const Launch& launch, Channel& theirs, int output);
    ChildEnd end_process();

    int process_ = -1;
    std::optional<Keeper> keeper_;
    Descriptor spare_reader_;
    Channel channel_;
    OutputPipe output_;
};

}  // namespace taikai

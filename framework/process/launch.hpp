// How to start another program.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <vector>

#include <taikai/process/sanitizer.hpp>

namespace taikai {

// What a program sees beside the system. Each path is the same inside as outside.
struct Sandbox {
    std::vector<std::filesystem::path> readable;
    std::filesystem::path writable{};
    std::uint64_t scratch_bytes = std::uint64_t{64} << 20;
};

struct Launch {
    std::filesystem::path program;
    std::vector<std::string> arguments;  // from argv[0]; no shell ever sees them
    std::filesystem::path folder;
    std::map<std::string, std::string> environment;  // on top of ours, or of a bare one in a sandbox
    std::uint64_t memory = 0;
    Sanitizer sanitizer;  // of the code that it will run
    // Talk over these two descriptors rather than standard input and output, which a plugin may use.
    bool private_channel = false;
    static constexpr int private_input = 3, private_output = 4;
    // Only outside a job. It then ignores Ctrl-C, as its keeper does.
    bool joins_our_group = false;
    // Where Linux shares the cores out by session, its many threads then take no more than another's one. That adds
    // a twentieth to the quickest moves.
    bool has_own_session = false;
    // Whatever else it prints goes to our standard error under this name; in a job, up to a limit for each name.
    std::string label;
    bool shows_output = true;
    std::filesystem::path output_file;  // also gets that, until it holds 64 KiB
    std::optional<Sandbox> sandbox;
};

}  // namespace taikai

// Runs a program under bubblewrap and the warden. docs/sandbox.md says what that stops and what it does not.
#pragma once

#include <taikai/process/launch.hpp>
#include <taikai/process/warden.hpp>

namespace taikai {

// The machine cannot provide a sandbox, which is never a player's fault.
struct SandboxError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// The command line of bubblewrap that runs `launch`, which must have a sandbox. Throws SandboxError.
std::vector<std::string> sandbox_command(const Launch& launch);

// Tries a sandbox, once. Throws InputError at `place` with the cause, the cure, and how to do without.
void require_sandbox(const std::string& place);

// A PATH on which to look for a program. For a sandbox the system's folders come first, since it sees no others.
std::string program_path(bool for_sandbox);
// The first executable file of that name on `path`, or nothing.
std::optional<std::filesystem::path> find_on_path(const std::string& name, const std::string& path);

// Which limit the warden has ended a program for, as in "passed its limit of ...".
std::string breach_text(warden::Report::Kind kind, std::uint64_t memory);

}  // namespace taikai

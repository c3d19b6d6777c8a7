// Compiles submissions. Only compilers run, never a student's own build script.
#pragma once

#include <taikai/intake/submission.hpp>

namespace taikai::intake {

// Sets its `build` if it needs one, or its `setback` if this machine has no compiler for it.
void plan_build(Submission& submission, std::chrono::microseconds timeout, bool is_sandboxed);
// The program, the plugin or the folder of classes.
std::filesystem::path built_file(const Submission& submission);

struct BuildOutcome {
    std::optional<Setback> setback;
    std::string log;
};

// It builds only if no outcome is cached. A submission with a setback gives that.
BuildOutcome build_outcome(const Submission& submission);
// Fills the cache for all of them, on all cores. It says so on standard error if there is anything to build.
void build_all(const std::vector<const Submission*>& submissions);

}  // namespace taikai::intake

// What Taikai and the warden agree on. The warden is the first process inside a sandbox: see warden/main.cpp.
#pragma once

#include <cstdint>

namespace taikai::warden {

// Threads and processes together.
inline constexpr int most_tasks = 64;
inline constexpr std::uint64_t most_scratch_files = 10'000;
inline constexpr std::uint64_t largest_file = std::uint64_t{256} << 20;
inline constexpr const char* scratch_folder = "/tmp";

// The program cannot reach this descriptor, so what comes through it is true.
inline constexpr int report_descriptor = 5;

// The first report is `started` or `broken`. After `started` with no error comes one of the others.
struct Report {
    enum class Kind : std::uint8_t { started, broken, ended, too_many_tasks, too_much_memory, too_many_files };

    Kind kind = Kind::broken;
    int value = 0;  // an errno value for the first two, and the status of waitpid() for `ended`
};

}  // namespace taikai::warden

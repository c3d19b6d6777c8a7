#pragma once

#include <cstdint>

namespace taikai::warden {

// What all processes in the sandbox but the warden use together.
struct Usage {
    int tasks = 0;
    std::uint64_t memory = 0;  // in bytes, without the files that they have mapped
    std::uint64_t scratch_files = 0;
};

Usage measure_usage();

}  // namespace taikai::warden

#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace taikai {

// Every thread that runs an AI has this stack, so that a deep search fares alike wherever it runs.
inline constexpr std::size_t ai_stack_size = std::size_t{16} << 20;

// The cores that this process may run on.
int available_cores();
// Physical memory, or the container's limit if that is lower.
std::uint64_t available_memory();
// Such as "AMD EPYC, 2 cores, AVX2".
std::string machine_text();

}  // namespace taikai

#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

namespace taikai {

// Every thread that runs an AI has this stack, so that a deep search fares alike wherever it runs.
inline constexpr std::size_t ai_stack_size = std::size_t{16} << 20;

// Runs `action` on a thread with that stack, and waits for it. It must not throw.
void run_on_ai_stack(const std::function<void()>& action);

// Makes allocations past `bytes` fail in a process (0 for this one). Its children may raise the cap again.
void cap_memory(int process, std::uint64_t bytes);

// The cores that this process may run on.
int available_cores();
// Physical memory, or the container's limit if that is lower.
std::uint64_t available_memory();
// Such as "AMD EPYC, 2 cores, AVX2".
std::string machine_text();
// Nothing unless the descriptor is a terminal that knows its width.
std::optional<std::size_t> terminal_columns(int descriptor);

}  // namespace taikai

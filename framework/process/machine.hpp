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
// Lifts this process's cap while `action` runs, so that a child can be born without one.
void without_memory_cap(const std::function<void()>& action);

// Raises the limit on open descriptors by so many, as far as it may be.
void allow_more_descriptors(std::size_t count);

// The cores that this process shares with its neighbours: the machine's, or fewer if a control group or
// a Slurm allocation says so.
int shared_cores();
// Those of them that this process may keep busy.
int available_cores();
// Physical memory, or a control group's limit if that is lower.
std::uint64_t available_memory();
// The count that a launcher such as Slurm has left in an environment variable, if it is above 0.
std::optional<int> count_in_variable(const char* name);
// Such as "AMD EPYC, 2 cores, AVX2".
std::string machine_text();
// Nothing unless the descriptor is a terminal that knows its width.
std::optional<std::size_t> terminal_columns(int descriptor);

}  // namespace taikai

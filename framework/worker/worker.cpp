#include <fstream>

#include <oneapi/tbb/enumerable_thread_specific.h>
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>
#include <unistd.h>

#include <taikai/process/machine.hpp>
#include <taikai/worker/play_task.hpp>
#include <taikai/worker/worker.hpp>

namespace taikai {
namespace {

struct WorkerThread {
    LivePlayers live_players;
    Heartbeat* heartbeat;
};

// The cap can be modest: a player that really needs more is moved to a process of its own.
void set_worker_limits(std::size_t threads) {
    constexpr std::uint64_t gibibyte = std::uint64_t{1} << 30;
    cap_memory(0, std::min(available_memory() / 2, gibibyte + threads * gibibyte / 2) + threads * ai_stack_size);
    allow_more_descriptors((32 + 4 * LivePlayers::most_resting) * threads);  // pipes to players
}

[[noreturn]] void die_for_lack_of(const char* resource) {
    std::fprintf(stderr, "out of %s\n", resource);
    std::abort();  // the supervisor then looks for the player that took it
}

// Once a plugin has leaked them all, its neighbours cannot open their files, nor we see their waits for a core.
void check_descriptors_are_left() {
    const Descriptor spare(dup(STDERR_FILENO));
    if (spare.get() < 0 && errno == EMFILE) die_for_lack_of("file descriptors");
}

// An exception must not reach TBB, which would cancel the other threads' tasks.
std::string answer_task(const Plan& plan, const Task& task, WorkerThread& thread) {
    try {
        const Event event = play_task(plan, task, thread.live_players, *thread.heartbeat);
        check_descriptors_are_left();
        thread.heartbeat->task.store(0, std::memory_order_release);
        return wire::encode(event);
    } catch (const std::bad_alloc&) {
        die_for_lack_of("memory");
    } catch (const std::system_error& error) {
        if (error.code() == std::errc::not_enough_memory) die_for_lack_of("memory");
        if (error.code() == std::errc::too_many_files_open) die_for_lack_of("file descriptors");
        return wire::encode(Event(FatalError{error.what()}));
    } catch (const std::exception& error) {
        return wire::encode(Event(FatalError{error.what()}));
    }
}

}  // namespace

void run_worker(const Plan& plan, std::span<Heartbeat> heartbeats, JobLink& link) {
    std::ofstream("/proc/self/comm") << "taikai-worker";  // for ps and top
    const std::size_t count = heartbeats.size();
    set_worker_limits(count);
    // More threads than cores need both the global limit and the arena.
    const tbb::global_control parallelism(tbb::global_control::max_allowed_parallelism, count);
    const tbb::global_control stacks(tbb::global_control::thread_stack_size, ai_stack_size);
    tbb::task_arena arena(static_cast<int>(count));

    const std::uint64_t memory_for_resting = available_memory() / 8 / count;
    std::atomic<std::size_t> started = 0;
    tbb::enumerable_thread_specific<WorkerThread> threads(
        [&] { return WorkerThread{LivePlayers(plan, memory_for_resting), &heartbeats[started++ % count]}; });
    // NOLINTNEXTLINE(bugprone-exception-escape): a damaged task must end the worker, which the supervisor replaces
    const auto take = [&](tbb::flow_control& control) noexcept {
        const std::optional<std::string> message = link.receive();
        if (!message) control.stop();
        return message ? wire::decode<Task>(*message) : Task();
    };
    const auto play = [&](const Task& task) noexcept {
        // Isolated, so that an AI that waits for TBB tasks of its own cannot pick up another batch meanwhile.
        tbb::this_task_arena::isolate([&] { link.send(answer_task(plan, task, threads.local())); });
    };
    arena.execute([&] {
        tbb::parallel_pipeline(count, tbb::make_filter<void, Task>(tbb::filter_mode::serial_in_order, take) &
                                          tbb::make_filter<Task, void>(tbb::filter_mode::parallel, play));
    });
}

}  // namespace taikai

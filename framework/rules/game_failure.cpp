// What happens when a watched game fails. Much of it runs in a signal handler, in a process that is about to end.
#include <algorithm>
#include <atomic>
#include <cstdio>
#include <cstring>
#include <exception>
#include <mutex>

#include <pthread.h>
#include <unistd.h>

#include <taikai/process/ending.hpp>
#include <taikai/rules/game_call.hpp>
#include <taikai/rules/game_fault.hpp>
#include <taikai/rules/watched_rules.hpp>

namespace taikai {
namespace {

using Message = std::array<char, 1024>;

std::atomic<bool> runs_an_ai = false;
pthread_t ai_thread;
std::array<struct sigaction, NSIG> earlier_actions{};
std::terminate_handler earlier_terminate = nullptr;

[[noreturn]] void end_with(const Message& line, int status) {
    [[maybe_unused]] const auto written = ::write(STDERR_FILENO, line.data(), std::strlen(line.data()));
    _exit(status);
}

bool was_given_illegal_move(const taikai_game_rules& game) {
    const void* position = game_call.position;
    if (position == nullptr || game_call.game == nullptr) return false;
    game_call.position = nullptr;  // so that a second failure, in moves(), is the game's
    std::array<taikai_move, TAIKAI_MOVE_ROOM> moves{};
    const std::uint32_t count = std::min<std::uint32_t>(game.moves(&game, position, moves.data()), TAIKAI_MAX_MOVES);
    return std::count(moves.begin(), moves.begin() + count, taikai_move{game_call.move}) == 0;
}

[[noreturn]] void end_for_game(const taikai_game_rules& game, const char* deed) {
    Message line{};
    if (runs_an_ai && was_given_illegal_move(game)) {
        std::snprintf(line.data(), line.size(), "\nit gave the rules move number %d, which was illegal there\n",
                      taikai_move{game_call.move});
        end_with(line, 1);
    }
    std::snprintf(line.data(), line.size(), "\n%sthe game '%.200s' %.700s\n", runs_an_ai ? "" : "error: ", game.name,
                  deed);
    end_with(line, runs_an_ai ? game_failure_status : 1);
}

[[noreturn]] void end_in_call(const char* verb, const char* detail) {
    Message deed{};
    std::snprintf(deed.data(), deed.size(), "%s in %s: %.500s", verb, game_call.function, detail);
    end_for_game(*game_call.game, deed.data());
}

void on_crash(int number, siginfo_t* info, void* /*context*/) {
    if (game_call.game != nullptr) end_in_call("crashed", crash_name(number));
    // A real fault happens again on return, and then reaches a sanitizer's handler with its details.
    sigaction(number, &earlier_actions.at(static_cast<std::size_t>(number)), nullptr);
    if (info->si_code <= 0) raise(number);
}

void on_terminate() {
    if (game_call.game == nullptr) earlier_terminate();
    try {
        if (const std::exception_ptr thrown = std::current_exception()) std::rethrow_exception(thrown);
    } catch (const std::exception& error) {
        end_in_call("threw an exception", error.what());
    } catch (...) {
        end_in_call("threw an exception", "it is no std::exception");
    }
    end_in_call("threw an exception", "its text is lost");
}

void on_hang_probe(int number) {
    if (pthread_equal(pthread_self(), ai_thread) == 0) {
        pthread_kill(ai_thread, number);
        return;
    }
    static std::uint64_t call_at_last_probe = 0;
    if (game_call.game != nullptr && game_call.number == call_at_last_probe) end_in_call("hung", "it never returned");
    call_at_last_probe = game_call.number;
}

// A handler needs a stack of its own to tell of one that has overflowed.
void give_handlers_a_stack() {
    constexpr std::size_t size = std::size_t{1} << 18;
    stack_t stack{};
    if (sigaltstack(nullptr, &stack) != 0 || (stack.ss_flags & SS_DISABLE) == 0) return;
    static std::array<std::byte, size> memory;
    stack = {.ss_sp = memory.data(), .ss_flags = 0, .ss_size = size};
    sigaltstack(&stack, nullptr);
}

}  // namespace

void tell_of_crashes_in_games() {
    static std::once_flag once;
    std::call_once(once, [] {
        give_handlers_a_stack();
        struct sigaction action{};
        action.sa_sigaction = on_crash;
        action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
        for (const int number : crash_signals)
            sigaction(number, &action, &earlier_actions.at(static_cast<std::size_t>(number)));
        earlier_terminate = std::set_terminate(on_terminate);
    });
}

void watch_calls_of_ai() {
    ai_thread = pthread_self();
    runs_an_ai = true;
    std::signal(hang_probe_signal, on_hang_probe);
}

void end_as_games_failure(const char* message) {
    Message line{};
    std::snprintf(line.data(), line.size(), "\n%.1000s\n", message);
    end_with(line, game_failure_status);
}

bool watches_calls_of_ai() { return runs_an_ai.load(std::memory_order_relaxed); }

void fail_game(const taikai_game_rules& game, const char* deed) {
    if (runs_an_ai) end_for_game(game, deed);
    throw GameFault(game.name, deed);
}

}  // namespace taikai

#include "game_watch.hpp"

#include <csignal>
#include <cstdlib>
#include <iostream>
#include <utility>

#include <taikai/rules/game_fault.hpp>

namespace taikai {

GameWatch::Scope::Scope(GameWatch& watch) : watch_(watch) {
    constexpr std::size_t signal_stack_size = std::size_t{1} << 18;
    if (stack_t stack{}; sigaltstack(nullptr, &stack) == 0 && (stack.ss_flags & SS_DISABLE) != 0) {
        signal_stack_.resize(signal_stack_size);
        stack = {.ss_sp = signal_stack_.data(), .ss_flags = 0, .ss_size = signal_stack_size};
        sigaltstack(&stack, nullptr);
    }
    const std::scoped_lock lock(watch_.mutex_);
    watch_.call_ = &game_call;
}

GameWatch::Scope::~Scope() {
    const stack_t none{.ss_flags = SS_DISABLE};
    if (!signal_stack_.empty()) sigaltstack(&none, nullptr);
    const std::scoped_lock lock(watch_.mutex_);
    watch_.call_ = nullptr;
}

void GameWatch::end_if_hung(std::chrono::microseconds period, std::chrono::microseconds patience) {
    const std::scoped_lock lock(mutex_);
    if (call_ == nullptr) return;
    const taikai_game_rules* const game = call_->game;
    const std::uint64_t number = call_->number;
    const bool is_same_call = std::exchange(last_call_, number) == number && game != nullptr;
    waited_ = is_same_call ? waited_ + period : std::chrono::microseconds();
    if (waited_ <= patience) return;
    const GameFault fault(game->name, std::string("hung in ") + call_->function + ": it never returned");
    std::cerr << "\nerror: " << fault.what() << '\n';
    std::_Exit(1);
}

}  // namespace taikai

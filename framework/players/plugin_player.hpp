#pragma once

#include <taikai/players/player.hpp>
#include <taikai/process/stray_fork.hpp>

namespace taikai {

// An AI loaded into this process. The class is final and its hot calls inline, so that a referee
// instantiated on it pays one indirect call a move.
class PluginPlayer final : public Player {
public:
    // `declared` is for an AI that is in this process already.
    explicit PluginPlayer(const Entrant& entrant, const taikai_ai* declared = nullptr);
    ~PluginPlayer() override;

    void new_game(std::uint64_t seed) override {
        try {
            instance_.new_game(instance_.self, seed);
        } catch (...) {
            fail_for_exception();
        }
        exit_if_stray_fork();
    }

    Move choose(const taikai_turn& turn, Micros patience) override;
    // For a turn without a time limit.
    Move choose_untimed(const taikai_turn& turn) {
        return call(turn, [&] { return instance_.choose(instance_.self, &turn); });
    }

    std::optional<std::vector<double>> numbers(Wanted which, const taikai_turn& turn, Micros patience) override;
    Move trace(const taikai_turn& turn, const StepHandler& on_step, std::uint32_t deepest_ply,
               Micros patience) override;
    Move trace_mcts(const taikai_turn& turn, const MctsStepHandler& on_step) override;
    const std::vector<std::string>& counter_names() const override { return counter_names_; }

private:
    template <class Call>
    std::int32_t call(const taikai_turn& turn, Call into_plugin) {
        std::int32_t result = 0;
        try {
            result = into_plugin();
        } catch (...) {
            fail_for_exception();
        }
        exit_if_stray_fork();
        if (result == TAIKAI_FAILED) [[unlikely]]
            fail_with(turn.error);
        return result;
    }
    template <class Table, class Sink, class Step>
    Move trace_through(const char* name, const taikai_turn& turn, const std::function<bool(const Step&)>& on_step);
    [[noreturn, gnu::noinline]] void fail_with(char* error) const;
    [[noreturn, gnu::noinline]] static void fail_for_exception();
    const void* extension(const char* name) const;

    taikai_instance instance_{.size = sizeof(taikai_instance)};
    std::vector<std::string> counter_names_;
    bool has_memory_limit_;
    std::optional<Micros> timeout_;
};

}  // namespace taikai

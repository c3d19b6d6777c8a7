#include <atomic>
#include <cstring>

#include <taikai/base/text.hpp>
#include <taikai/players/alarm.hpp>
#include <taikai/players/library.hpp>
#include <taikai/players/plugin_player.hpp>
#include <taikai/rules/lent_rules.hpp>

namespace taikai {
namespace {

const taikai_ai& load_entrants_ai(const Entrant& entrant) {
    for (const taikai_ai* ai : load_library(entrant.ai.file, entrant.copy).ais)
        if (valid_utf8(ai->name) == entrant.ai.name && ai->param_count == entrant.settings.size()) return *ai;
    throw std::runtime_error("its plugin has changed since it was inspected");
}

}  // namespace

PluginPlayer::PluginPlayer(const Entrant& entrant, const taikai_ai* declared)
    : counter_names_(entrant.ai.counters),
      has_memory_limit_(entrant.spec.limits.memory.has_value()),
      timeout_(entrant.spec.limits.timeout) {
    const std::vector<taikai_setting> settings = lent_settings(entrant.settings);
    std::array<char, TAIKAI_ERROR_SIZE> error{};
    const taikai_setup setup{sizeof(taikai_setup), static_cast<std::uint32_t>(settings.size()),
                             settings.data(),      &entrant.game.rules(),
                             error.data(),         &lend_rules(entrant.game)};
    bool created = false;
    mark_forks_as_stray();
    try {
        const taikai_ai& ai = declared != nullptr ? *declared : load_entrants_ai(entrant);
        created = ai.create(&ai, &setup, &instance_) > 0;
    } catch (...) {
        fail_for_exception();
    }
    exit_if_stray_fork();
    if (!created && error[0] == '\0') throw PlayerFault(FaultKind::error, "failed to start without saying why");
    if (!created) fail_with(error.data());
    if (instance_.choose == nullptr) throw PlayerFault(FaultKind::error, "its create function did not set `choose`");
    if (instance_.new_game == nullptr) instance_.new_game = [](void* /*self*/, std::uint64_t /*seed*/) {};
}

PluginPlayer::~PluginPlayer() {
    if (instance_.destroy != nullptr) instance_.destroy(instance_.self);
    exit_if_stray_fork();
}

Move PluginPlayer::choose(const taikai_turn& turn, Micros /*patience*/) {
    const StopAlarm alarm(turn, timeout_);
    return choose_untimed(turn);
}

std::optional<std::vector<double>> PluginPlayer::numbers(Wanted which, const taikai_turn& turn, Micros /*patience*/) {
    const auto* table = static_cast<const taikai_move_numbers*>(
        extension(which == Wanted::scores ? TAIKAI_SCORES : TAIKAI_PROBABILITIES));
    if (table == nullptr) return std::nullopt;
    const StopAlarm alarm(turn, timeout_);
    std::vector<double> values(turn.legal_count);
    if (call(turn, [&] { return table->get(instance_.self, &turn, values.data()); }) == 0) return std::nullopt;
    return values;
}

template <class Table, class Sink, class Step>
Move PluginPlayer::trace_through(const char* name, const taikai_turn& turn,
                                 const std::function<bool(const Step&)>& on_step) {
    const auto* table = static_cast<const Table*>(extension(name));
    if (table == nullptr) return no_move;
    struct Receiver {
        const std::function<bool(const Step&)>& on_step;
        std::uint32_t& stop;
    } receiver{on_step, *const_cast<std::uint32_t*>(turn.stop)};
    const auto pass_on = [](void* context, const Step* step) {
        const auto& [handle, stop] = *static_cast<Receiver*>(context);
        if (!handle(*step)) std::atomic_ref(stop).store(1, std::memory_order_relaxed);
    };
    const Sink sink{sizeof(Sink), &receiver, pass_on};
    const StopAlarm alarm(turn, timeout_);
    return call(turn, [&] { return table->choose(instance_.self, &turn, &sink); });
}

Move PluginPlayer::trace(const taikai_turn& turn, const StepHandler& on_step, std::uint32_t /*deepest_ply*/,
                         Micros /*patience*/) {
    return trace_through<taikai_trace, taikai_step_sink>(TAIKAI_TRACE, turn, on_step);
}

Move PluginPlayer::trace_mcts(const taikai_turn& turn, const MctsStepHandler& on_step) {
    return trace_through<taikai_mcts_trace, taikai_mcts_sink>(TAIKAI_MCTS_TRACE, turn, on_step);
}

const void* PluginPlayer::extension(const char* name) const {
    return instance_.extension == nullptr ? nullptr : instance_.extension(instance_.self, name);
}

void PluginPlayer::fail_with(char* error) const {
    const std::string cause = valid_utf8({error, strnlen(error, TAIKAI_ERROR_SIZE)});
    error[0] = '\0';
    if (cause == std::bad_alloc().what()) throw PlayerFault(FaultKind::error, "ran out of memory", !has_memory_limit_);
    throw PlayerFault(FaultKind::error, cause.empty() ? "returned -1, which is no move, without saying why" : cause);
}

void PluginPlayer::fail_for_exception() {
    exit_if_stray_fork();
    try {
        throw;
    } catch (const std::exception& error) {
        throw PlayerFault(FaultKind::error, valid_utf8(std::string_view(error.what()).substr(0, TAIKAI_ERROR_SIZE)));
    } catch (...) {
        throw PlayerFault(FaultKind::error, "threw something that is not a std::exception");
    }
}

}  // namespace taikai

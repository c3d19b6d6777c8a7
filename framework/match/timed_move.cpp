#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/match/timed_move.hpp>
#include <taikai/players/player_process.hpp>

namespace taikai {
namespace {

// Even an idle machine takes some time to hand over a core.
constexpr Micros usual_wait(2000);

PlayerFault late_move(Micros spent, Micros running, const GameClock& clock) {
    PlayerFault fault(FaultKind::timeout, fmt::format("took {} with {} allowed", duration_text(spent),
                                                      duration_text(std::max(clock.allowance(), Micros{}))));
    fault.late_by_own_work = clock.is_late_by_work(running);
    return fault;
}

// What it has used since its last move counts too, or it could think on its opponent's time.
Move move_on_cpu_time(Player& player, const taikai_turn& turn, GameClock& clock, MoveTime& time) {
    Micros spent = clock.cpu_since_last_look(player.own_process()->cpu_time());
    const Move move = player.choose(turn, clock.patience());
    spent += clock.cpu_since_last_look(player.own_process()->cpu_time());
    time.thinking = std::max<std::chrono::nanoseconds>(spent, Clock::duration(1));
    if (clock.charge(spent)) return move;
    const PlayerFault late = late_move(spent, spent, clock);
    throw late.reworded(fmt::format("{}, in CPU time on all its threads and children", late.what()));
}

Move try_timed_move(Player& player, const taikai_turn& turn, GameClock& clock, MoveTime& time) {
    if (clock.counts_cpu()) return move_on_cpu_time(player, turn, clock, time);
    const Micros budget(turn.time_us);
    PlayerProcess* process = player.own_process();
    std::optional<CoreWaitMeter> meter;
    if (clock.is_running()) meter.emplace(process != nullptr ? &process->threads() : nullptr);
    const Clock::duration awaited_before = process != nullptr ? process->time_awaited() : Clock::duration{};

    const Clock::time_point asked = Clock::now();
    const Move move = player.choose(turn, clock.patience());
    time.thinking = std::max(Clock::now() - asked, Clock::duration(1));  // 0 stands for a move that was not timed
    if (!meter) return move;

    // Our side of the talk is not the player's time. Any plugin in this process can hold it up, by a lock on memory.
    const Clock::duration players_time = process != nullptr ? process->time_awaited() - awaited_before : time.thinking;
    const CoreWaitMeter::Reading reading = meter->read();
    const auto elapsed = duration_cast<Micros>(time.thinking);
    Micros spent = std::min(elapsed, reading.own_share(duration_cast<Micros>(players_time)));
    if (clock.needs_excuse(spent)) spent = clock.excuse(spent, meter->stolen());
    time.thinking = std::max(time.thinking - (elapsed - spent), Clock::duration(1));
    time.delayed = elapsed - spent > std::max(budget / 10, usual_wait);
    if (!clock.charge(spent)) throw late_move(spent, reading.running, clock);
    clock.note_sleep(std::max(spent - reading.running, Micros{}));
    return move;
}

}  // namespace

Move timed_move(Player& player, const taikai_turn& turn, GameClock& clock, MoveTime& time) {
    try {
        return try_timed_move(player, turn, clock, time);
    } catch (const PlayerFault& fault) {
        if (!player.recovers_from(fault)) throw;
    }
    return try_timed_move(player, turn, clock, time);
}

}  // namespace taikai

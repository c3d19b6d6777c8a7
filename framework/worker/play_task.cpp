#include <fmt/format.h>

#include <taikai/match/opening.hpp>
#include <taikai/players/player_process.hpp>
#include <taikai/players/plugin_player.hpp>
#include <taikai/process/core_pin.hpp>
#include <taikai/process/machine.hpp>
#include <taikai/worker/batch_builder.hpp>
#include <taikai/worker/move_recorder.hpp>
#include <taikai/worker/pair_games.hpp>
#include <taikai/worker/play_task.hpp>
#include <taikai/worker/work_log.hpp>

namespace taikai {
namespace {

constexpr auto relaxed = std::memory_order_relaxed;

// Where two clock readings a move would show, only the first two games in so many are timed.
constexpr std::uint64_t timing_period = 2048;
constexpr auto quick_game = std::chrono::microseconds(100);
// In a shorter game, passing the turns between processes is much of the time.
constexpr double chatty_game_seconds = 0.03;

// The worker itself gives up on a player in another process, so the supervisor must wait longer.
constexpr Micros worker_slack = std::chrono::seconds(10);

// No ply, so that the first move is a new call.
constexpr std::size_t while_starting = TAIKAI_MAX_GAME_PLIES + 1;

double seconds_since(Clock::time_point start) { return std::chrono::duration<double>(Clock::now() - start).count(); }

// Arrays here are by player (a, b).
template <class G>
class TaskPlayer {
public:
    TaskPlayer(const Plan& plan, const Task& task, LivePlayers& live_players, Heartbeat& heartbeat)
        : games_(plan.entrant(task.pair.a), plan.entrant(task.pair.b), plan.config().seed),
          plan_(plan),
          task_(task),
          live_players_(live_players),
          heartbeat_(heartbeat),
          logs_{WorkLog(entrant(0)), WorkLog(entrant(1))},
          builder_(task.range.begin, plan.config().keep_games),
          has_openings_(!plan.openings().empty()) {
        if (plan.config().records_moves && builder_.keeps_next_game()) {
            recorder_ = std::make_unique<MoveRecorder>();
            games_.referee.lend_scores(recorder_->lent_scores());
        }
    }

    Event play() {
        const Clock::time_point began = Clock::now();
        Done done{.task = task_.id};
        std::optional<std::size_t> dismissed;
        try {
            show_task();
            set_opening();
            start_players();
            done.start_seconds = seconds_since(began);
            play_games();
        } catch (const PlayerFault& fault) {
            const Fault forfeit = games_.record_of(builder_.next_game(), fault);
            const auto seat = static_cast<std::size_t>(forfeit.seat);
            const std::size_t player = player_in(seat);
            const bool merely_late = fault.kind == FaultKind::timeout && !fault.hang;
            if (!task_.isolated[player] && !fault.late_by_own_work) return discard_task(player, fault);
            if (recorder_) keep_records();
            builder_.add_forfeit(ended(forfeit_by(seat), true), forfeit);
            // An engine may answer a signal in any way that it likes.
            done.may_be_shutdown =
                entrant(player).is_engine() ? fault.kind != FaultKind::illegal : fault.like_a_shutdown;
            if (!merely_late) dismissed = number_of(player);
        }
        for (std::size_t player = 0; player < 2; ++player)
            if (games_.players[player] != nullptr)
                builder_.tally().search[player] = logs_[player].finish(games_.players[player]->counter_names());
        done.overran = {games_.referee.has_overrun_its_memory(0), games_.referee.has_overrun_its_memory(1)};
        if (dismissed) live_players_.dismiss(*dismissed);
        done.batch = builder_.finish();
        done.seconds = seconds_since(began) - done.start_seconds;
        return done;
    }

    // The referee's watcher.
    void set_patience(std::size_t seat, Micros patience) {
        heartbeat_.patience[seat].store(task_.isolated[player_in(seat)] ? patience + worker_slack : patience, relaxed);
    }
    void before_new_game(std::size_t seat, std::size_t ply) { note_call(seat, ply); }
    void before_move(std::size_t seat, std::size_t ply) { note_call(seat, ply); }
    void moved(const auto& report) {
        if (report.work != nullptr) [[unlikely]]
            log_work(report.seat, report.position, report.ply, *report.work);
        if (report.time.thinking.count() == 0) return;
        if (recorder_) record(report.position, report.ply, report.work, report.time);
        builder_.tally().time[player_in(report.seat)] +=
            {.moves = 1,
             .nanoseconds = static_cast<std::uint64_t>(report.time.thinking.count()),
             .nodes = report.work != nullptr ? report.work->nodes : 0,
             .delayed_moves = report.time.delayed ? 1U : 0U};
    }

private:
    std::size_t player_in(std::size_t seat) const { return player_in_seat(builder_.next_game(), seat); }
    std::size_t number_of(std::size_t player) const { return player == 0 ? task_.pair.a : task_.pair.b; }
    const Entrant& entrant(std::size_t player) const { return *games_.entrants[player]; }
    const Limits& limits_of(std::size_t player) const { return entrant(player).spec.limits; }
    void note_call(std::size_t seat, std::size_t ply) { heartbeat_.call.store(2 * ply + seat, relaxed); }

    // Before the opening is drawn, in which a plugin's game may already crash or hang.
    void show_task() {
        heartbeat_.game.store(task_.range.begin, relaxed);
        heartbeat_.patience[0].store(Limits::default_timeout, relaxed);
        note_call(0, while_starting + 1);
        heartbeat_.task.store(task_.id, std::memory_order_release);
    }

    void start_players() {
        games_.start_players(task_.range.begin, [&](std::size_t player, std::size_t seat) {
            set_patience(seat, limits_of(player).start_timeout);
            note_call(seat, while_starting);
            return &live_players_.get(number_of(player), task_.isolated[player], task_.params[player]);
        });
        const auto may_count = [](const Entrant* player) {
            return player->is_engine() || !player->ai.counters.empty();
        };
        games_.referee.watch_own_counters(std::ranges::any_of(games_.entrants, may_count));
    }

    // Only in quick untimed games, so that a player that thinks on several threads is never held to one core.
    bool gains_from_one_core() const {
        return std::ranges::any_of(games_.players, &Player::follows_core_pin) && !limits_of(0).timed() &&
               !limits_of(1).timed() && task_.expected_game_seconds > 0 &&
               task_.expected_game_seconds < chatty_game_seconds && plan_.config().threads <= available_cores();
    }

    void play_games() {
        std::optional<CorePin> pin;
        if (gains_from_one_core()) pin.emplace();
        const bool may_skip_clock = !recorder_ && !task_.isolated[0] && !task_.isolated[1] && !limits_of(0).timed() &&
                                    !limits_of(1).timed() && limits_of(0).timeout == limits_of(1).timeout;
        while (goes_on()) {
            const Clock::time_point began = Clock::now();
            play_until<true, Player>(builder_.next_game() + 2);
            if (may_skip_clock && Clock::now() - began < 2 * quick_game)
                cpu::accelerated([&] { play_until<false, PluginPlayer>(builder_.next_game() + timing_period - 2); });
        }
    }

    bool goes_on() const {
        const std::uint64_t index = builder_.next_game();
        return index == task_.range.begin ||
               (index < task_.range.end && !builder_.is_full() && heartbeat_.close_task.load(relaxed) != task_.id);
    }

    template <bool Timed, class Seated>
    void play_until(std::uint64_t end) {
        for (std::uint64_t index = builder_.next_game(); index < end && goes_on(); ++index) {
            if (has_openings_ && index % 2 == 0) set_opening();
            heartbeat_.game.store(index, relaxed);
            const Outcome outcome = games_.template play<Timed, Seated>(index, *this);
            if (Timed && recorder_) keep_records();
            builder_.add(ended(outcome, builder_.needs_moves()));
            if constexpr (Timed) name_engines_counters();
        }
    }

    void name_engines_counters() {
        for (std::size_t player = 0; player < 2; ++player)
            if (entrant(player).is_engine()) logs_[player].name_counters(games_.players[player]->counter_names());
    }

    [[gnu::noinline]] void set_opening() {
        plan_.openings().get(builder_.next_game() / 2, bookmark_, opening_);
        if (has_openings_ && builder_.next_game() < most_opening_results)
            opening_key_ = static_cast<std::uint32_t>(symmetric_hash(opening_.line.position));
        games_.referee.set_opening(opening_.line);
        if (plan_.openings().has_boards()) board_ = packed_board(opening_.line.start);
    }

    // A built-in game's position stays in registers only while nobody takes its address.
    using PositionArgument = std::conditional_t<Game<G>, G, const Position&>;

    [[gnu::noinline]] void log_work(std::size_t seat, PositionArgument position, std::size_t ply,
                                    const taikai_work& work) {
        logs_[player_in(seat)].add(work, position, ply,
                                   (ply - games_.referee.opening_plies()) / 2 + builder_.next_game() / 2);
    }

    [[gnu::noinline]] void record(PositionArgument position, std::size_t ply, const taikai_work* work, MoveTime time) {
        recorder_->add(position, ply, work, std::chrono::duration<double>(time.thinking).count());
    }

    void keep_records() {
        const std::string_view moves = recorder_->take_game();
        if (builder_.keeps_next_game()) builder_.add_records(moves);
    }

    BatchBuilder::Ended ended(Outcome outcome, [[maybe_unused]] bool with_moves) {
        const auto& referee = games_.referee;
        BatchBuilder::Ended game{.outcome = outcome,
                                 .opening_plies = referee.opening_plies(),
                                 .board = board_,
                                 .plies = referee.moves().size(),
                                 .is_named = !Game<G>,
                                 .opening_key = opening_key_};
        if constexpr (Game<G>) {
            game.moves = referee.moves();
        } else if (with_moves) {
            const std::string_view names = namer_.text_of(referee.start(), referee.moves());
            game.moves = {reinterpret_cast<const std::uint8_t*>(names.data()), names.size()};
        }
        return game;
    }

    // For a fault in this process, which a neighbour may have caused.
    LostTasks discard_task(std::size_t player, const PlayerFault& fault) {
        // A loaded plugin "hangs" here only by filling the memory. What it leaked would fail its neighbours next,
        // so the whole worker ends, as if it had run out itself.
        if (fault.hang) throw std::bad_alloc();
        live_players_.dismiss(number_of(player));
        return {.cause = fmt::format("'{}' failed ({})", entrant(player).spec.name, fault.what()),
                .tasks = {{task_.id, builder_.next_game()}},
                .about_lateness = fault.kind == FaultKind::timeout};
    }

    PairGames<G> games_;
    const Plan& plan_;
    const Task task_;
    LivePlayers& live_players_;
    Heartbeat& heartbeat_;
    std::array<WorkLog, 2> logs_;
    BatchBuilder builder_;
    bool has_openings_;
    std::unique_ptr<MoveRecorder> recorder_;
    FreshOpenings::Bookmark bookmark_;
    GameRecord opening_;
    std::optional<std::uint32_t> opening_key_;
    std::string board_;
    std::conditional_t<Game<G>, std::monostate, MoveNamer> namer_;
};

}  // namespace

Event play_task(const Plan& plan, const Task& task, LivePlayers& live_players, Heartbeat& heartbeat) {
    while_waiting = [&heartbeat] { ++heartbeat.waits; };
    return plan.config().game.visit_any(
        [&]<class G>(const G& /*start*/) { return TaskPlayer<G>(plan, task, live_players, heartbeat).play(); });
}

}  // namespace taikai

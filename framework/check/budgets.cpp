#include <algorithm>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/check/subject.hpp>

namespace taikai::check {
namespace {

using namespace std::chrono_literals;
using Seconds = std::chrono::duration<double>;

// The first position, and the one that took the most nodes, or else the most time.
std::array<const Exchange*, 2> hard_exchanges(const Transcript& played) {
    const auto effort = [](const Exchange* each) { return std::pair(each->answer.work.nodes, each->answer.seconds); };
    const Exchange* first = &played.front().exchanges.front();
    const Exchange* hardest = first;
    for (const PlayedGame& game : played)
        for (const Exchange& exchange : game.exchanges) hardest = std::ranges::max(hardest, &exchange, {}, effort);
    return {first, hardest};
}

const char* advice_on_lateness(const Entrant& entrant) {
    if (!entrant.is_engine())
        return "Call turn.should_stop() at every node, and return the best move so far once it is true.";
    if (!entrant.spec.send_time || entrant.spec.protocol != Protocol::jsonl)
        return "Lower its strength in `command` or `init`, or give it more time.";
    return "Read the clock while searching, and answer before `time_ms` has passed.";
}

// Only a move that is late every time counts, since a busy machine can delay any one of them.
void demand_move_within(const Subject& subject, const Transcript& played, Seconds allowed, const std::string& order,
                        const Limits& limits, bool stop_at_once = false) {
    constexpr int attempts = 4;
    RemotePlayer player = subject.start();
    for (const Exchange* exchange : hard_exchanges(played)) {
        Question question = subject.question(exchange->history, limits);
        question.new_game = 1;
        question.stop_at_once = stop_at_once;
        Seconds best = Seconds::max();
        for (int attempt = 0; attempt < attempts && best > allowed; ++attempt)
            best = std::min(best, Seconds(subject.ask(player, question).seconds));
        if (best <= allowed) continue;
        throw CheckFailed(
            fmt::format("{}: {}, it took {}", subject.where(exchange->history), order, duration_text(best)),
            advice_on_lateness(subject.entrant()));
    }
}

}  // namespace

Finding check_nodes(const Subject& subject, const Transcript& played) {
    constexpr std::uint64_t budget = 100;
    constexpr std::uint64_t tolerated = 2 * budget;  // leaving a search may take a few more
    const auto hard = hard_exchanges(played);
    if (hard.back()->answer.work.nodes == 0) return skipped("it reports no nodes");
    if (const Protocol protocol = subject.entrant().spec.protocol; protocol != Protocol::jsonl)
        return skipped(fmt::format("{} has no node budget", protocol_title(protocol)));
    Limits limits = subject.own_limits();
    limits.nodes = budget;
    RemotePlayer player = subject.start();
    for (const Exchange* exchange : hard) {
        player.new_game(1);
        const std::uint64_t nodes = subject.ask(player, subject.question(exchange->history, limits)).work.nodes;
        if (nodes <= tolerated) continue;
        throw CheckFailed(
            fmt::format("{}: given {} nodes, it used {}", subject.where(exchange->history), budget, with_commas(nodes)),
            subject.entrant().is_engine()
                ? "Stop searching once the count reaches the turn's `nodes`."
                : "Add to turn.work().nodes as it searches, and leave once turn.should_stop() is true.");
    }
    return {};
}

Finding check_time(const Subject& subject, const Transcript& played) {
    Limits limits = subject.own_limits();
    if (!limits.timed() && !subject.entrant().spec.send_time) return skipped("it is told nothing of the clock");
    if (!limits.timed() && subject.entrant().spec.protocol == Protocol::gtp)
        return skipped("GTP cannot ask for less than a second");
    if (!limits.timed() && subject.entrant().spec.protocol == Protocol::nboard)
        return skipped("NBoard cannot limit a move's time");
    if (!limits.timed()) limits.move_time = 20ms;
    const Micros allowance = GameClock(limits).allowance();
    demand_move_within(subject, played, allowance + limits.margin, "given " + duration_text(allowance), limits);
    return {};
}

Finding check_stop(const Subject& subject, const Transcript& played) {
    const Entrant& entrant = subject.entrant();
    if (entrant.is_engine()) return skipped("an engine has no stop flag");
    if (!entrant.spec.cwd.empty() || !entrant.spec.env.empty() || entrant.ai.sanitizer.present)
        return skipped("it runs in a process of its own");
    demand_move_within(subject, played, 100ms, "told to stop at once", {.timeout = 3s}, true);
    return {};
}

}  // namespace taikai::check

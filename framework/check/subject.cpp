#include <taikai/check/subject.hpp>
#include <taikai/games/notation.hpp>

namespace taikai::check {
namespace {

using namespace std::chrono_literals;

std::string advice_on_crash(const Entrant& entrant) {
    if (entrant.ai.sanitizer.present)
        return "Mend the error in the message. After `taikai run`, ai.log has the sanitizer's whole report.";
    return "Run it on that position in a debugger, or build it with -g -fsanitize=address and check it again.";
}

std::string advice_on_fault(const PlayerFault& fault, const Entrant& entrant) {
    const bool is_engine = entrant.is_engine();
    switch (fault.kind) {
        case FaultKind::illegal:
            return is_engine ? "Answer with one of the moves in `legal`."
                             : "Return one of the turn's legal moves: the move itself, not its index.";
        case FaultKind::timeout:
            return is_engine ? "Look for an endless loop or a call of input(), and stop thinking when `nodes` or "
                               "`time_ms` is "
                               "used up. Without the Python package, also flush the output after each answer."
                             : "Look for an endless loop, and leave the search once turn.should_stop() is true.";
        case FaultKind::crash: return advice_on_crash(entrant);
        case FaultKind::error: break;
    }
    return "Mend the error in the message; in a tournament it forfeits the game.";
}

}  // namespace

Limits Subject::own_limits() const {
    Limits limits = entrant_.spec.limits;
    if (!limits.timeout && !limits.timed()) limits.timeout = 10s;
    return limits;
}

Limits Subject::quick_limits() const {
    constexpr std::uint64_t quick_nodes = 2000;
    Limits limits = own_limits();
    if (!limits.timed()) limits.nodes = std::min(limits.nodes.value_or(quick_nodes), quick_nodes);
    return limits;
}

RemotePlayer Subject::start() const {
    RemotePlayer player(entrant_);
    try {
        player.start();
    } catch (const PlayerFault& fault) {
        throw CheckFailed(std::string("while starting again: ") + fault.what(), "Let any number of its players start.");
    }
    return player;
}

Question Subject::question(const std::vector<Move>& history, const Limits& limits) const {
    Line line(entrant_.game);
    for (const Move move : history) line.play(move);
    Question asked = Question::at(line, limits);
    asked.patience = {GameClock(limits).patience()};
    return asked;
}

CheckFailed Subject::failure(const std::string& when, const PlayerFault& fault) const {
    return {when + ": " + fault.what(), advice_on_fault(fault, entrant_)};
}

Position Subject::position_after(const std::vector<Move>& history) const {
    Position position = entrant_.game;
    for (const Move move : history) position.play(move);
    return position;
}

std::string Subject::where(const std::vector<Move>& history) const {
    return history.empty() ? "at the start" : "after " + played_text(entrant_.game, history);
}

}  // namespace taikai::check

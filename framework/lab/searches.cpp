#include <nlohmann/json.hpp>

#include <taikai/base/text.hpp>
#include <taikai/lab/mcts_trace.hpp>
#include <taikai/lab/searches.hpp>
#include <taikai/lab/trace.hpp>

namespace taikai::lab {
namespace {

Line line_with_a_choice(const Request& request, const Position& game) {
    Line line = request.line(game);
    while (line.play_forced_pass()) continue;
    if (line.position.is_over()) throw InputError("", "the game is over");
    return line;
}

// Each request meets a new instance, which with one seed for the whole game would repeat its first draw.
std::uint64_t seed_for_move(const Request& request, const Line& line) {
    return mix(mix(request.number("seed").value_or(1)) + line.moves.size()) >> 11;
}

}  // namespace

std::shared_ptr<Searches::Replaced> Searches::take_slot(const std::string& slot) {
    auto own = std::make_shared<Replaced>(false);
    if (slot.empty()) return own;
    const std::scoped_lock lock(slots_mutex_);
    std::erase_if(slots_, [](const auto& held) { return held.second.expired(); });
    if (const std::shared_ptr<Replaced> last = slots_[slot].lock()) *last = true;
    slots_[slot] = own;
    return own;
}

void Searches::Asking::stop_if_replaced() const {
    if (*is_replaced) throw WorkFailed(entrant.spec.name + " was stopped, because a newer request took its slot");
}

Searches::Asking Searches::prepare(const Request& request, const Position& game) {
    const Line line = line_with_a_choice(request, game);
    return {line, ais_.enter(request, game), seed_for_move(request, line), take_slot(request.text("slot"))};
}

template <class Put>
auto Searches::ask(const Asking& asking, Put put) const {
    const Entrant& entrant = asking.entrant;
    const std::string& name = entrant.spec.name;
    RemotePlayer player(entrant, RemotePlayer::Output::dropped,
                        [&](std::uint64_t /*nodes*/) { asking.stop_if_replaced(); });
    player.new_game(asking.seed);
    Question question = Question::at(asking.line, entrant.spec.limits);
    question.patience = {time_limit_};
    bool has_started = false;
    try {
        player.start();
        has_started = true;
        return put(player, question);
    } catch (const PlayerFault& fault) {
        if (fault.kind == FaultKind::timeout && has_started)
            throw WorkFailed(name + " did not answer within " + duration_text(time_limit_) +
                             ". Give it less depth or a move time, or start the lab with a longer --search-time");
        const char* step = has_started ? " while searching" : " while starting";
        throw WorkFailed(name + " failed" + (fault.kind == FaultKind::crash ? step : "") + ": " + fault.what());
    }
}

nlohmann::json Searches::move(const Request& request, const Position& game) {
    const Asking asking = prepare(request, game);
    const Clock::time_point asked = Clock::now();
    const Answer answer =
        ask(asking, [](RemotePlayer& player, const Question& question) { return player.ask(question); });
    const std::chrono::duration<double> waited = Clock::now() - asked;
    return {{"move", asking.line.position.move_text(answer.move)},
            {"value", answer.value() ? nlohmann::json(answer.work.value) : nullptr},
            {"nodes", answer.work.nodes},
            {"playouts", answer.work.playouts},
            {"depth", answer.work.depth},
            {"seconds", answer.seconds},
            {"start_seconds", waited.count() - answer.seconds}};
}

nlohmann::json Searches::scores(const Request& request, const Position& game) {
    const Asking asking = prepare(request, game);
    const auto [kind, numbers] = ask(asking, [](RemotePlayer& player, const Question& question) {
        if (auto scored = player.ask(question.wanting(Wanted::scores)).numbers)
            return std::pair(Wanted::scores, scored);
        return std::pair(Wanted::probabilities, player.ask(question.wanting(Wanted::probabilities)).numbers);
    });
    nlohmann::json by_move = nlohmann::json::object();
    if (!numbers) return {{"kind", "none"}, {"numbers", by_move}};
    const GameMoves moves = asking.line.position.moves();
    for (std::size_t i = 0; i < moves.size(); ++i) by_move[asking.line.position.move_text(moves[i])] = numbers->at(i);
    return {{"kind", kind == Wanted::scores ? "scores" : "probabilities"}, {"numbers", by_move}};
}

std::string Searches::trace(const Request& request, const Position& game) {
    const Asking asking = prepare(request, game);
    const auto record = [&](RemotePlayer& player, const Question& question) {
        // Stopping early leaves time to hand over the part that was recorded.
        const Clock::time_point deadline = Clock::now() + time_limit_ * 4 / 5;
        if (std::optional<std::string> steps = record_trace(player, question, deadline)) return std::move(*steps);
        return record_mcts_trace(player, question, deadline).value_or("");
    };
    // The recording also plays moves that the search pruned. The AI has its own limits, which come first.
    const Limits::Time patience = 2 * time_limit_ + std::chrono::seconds(30);
    std::string recorded =
        run_apart(game, patience, [&] { return ask(asking, record); }, [&] { asking.stop_if_replaced(); });
    if (!recorded.empty()) return recorded;
    throw WorkFailed(request.text("ai") +
                     " does not report the steps of a search. minimax, alphabeta, pvs, mtdf and mcts do, "
                     "and so does an AI from search_ai, or a search in Python that is marked @taikai.traced");
}

}  // namespace taikai::lab

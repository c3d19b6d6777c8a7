#include <cmath>

#include <fmt/format.h>

#include <taikai/games/notation.hpp>
#include <taikai/input/known_games.hpp>
#include <taikai/players/engine_params.hpp>
#include <taikai/players/gtp_game.hpp>
#include <taikai/players/kinds.hpp>
#include <taikai/players/plugin_player.hpp>
#include <taikai/players/turn_buffer.hpp>

namespace taikai {

void throw_illegal_move(const Position& position, Move move) {
    const std::string name = position.move_text(move);
    throw PlayerFault(FaultKind::illegal, fmt::format("played {}, but the legal moves are {}",
                                                      name == "?" ? fmt::format("move number {}", move) : name,
                                                      moves_text(position, position.moves())));
}

Answer Player::ask(const Question& question, const Listener& listener) {
    TurnBuffer buffer;
    return answer_in(buffer, question, listener);
}

Answer Player::answer_in(TurnBuffer& buffer, const Question& question, const Listener& listener) {
    if (question.new_game) new_game(*question.new_game);
    Answer answer{.nodes_by_ply = std::vector<std::uint64_t>(question.counts_by_ply ? TAIKAI_MAX_PLY : 0)};
    const GameMoves legal = question.position.moves();
    taikai_turn& turn = buffer.turn;
    buffer.pose(question.position.data(), legal, question.history);
    turn.start = question.start ? question.start->data() : nullptr;
    turn.side = question.position.side();
    buffer.clear_work();
    buffer.stop = question.stop_at_once ? 1 : 0;
    question.budget.write_to(turn);
    turn.nodes_by_ply = question.counts_by_ply ? answer.nodes_by_ply.data() : nullptr;
    std::vector<double> kept_scores(question.keeps_scores && question.wanted == Wanted::move ? legal.size() : 0, NAN);
    turn.scores = kept_scores.empty() ? nullptr : kept_scores.data();

    const Micros patience = question.patience.time;
    const Clock::time_point asked = Clock::now();
    if (question.wanted == Wanted::move) answer.move = choose(turn, patience);
    else if (question.wanted == Wanted::trace)
        answer.move = trace(turn, listener.on_step, question.deepest_step, patience);
    else if (question.wanted == Wanted::mcts_trace) answer.move = trace_mcts(turn, listener.on_mcts_step);
    else if (question.wanted != Wanted::nothing) answer.numbers = numbers(question.wanted, turn, patience);
    answer.seconds = std::chrono::duration<double>(Clock::now() - asked).count();
    answer.work = buffer.work;
    if (std::ranges::any_of(kept_scores, [](double score) { return !std::isnan(score); }))
        answer.numbers = std::move(kept_scores);
    while (!answer.nodes_by_ply.empty() && answer.nodes_by_ply.back() == 0) answer.nodes_by_ply.pop_back();
    return answer;
}

std::optional<std::string> objection_of(Protocol protocol, const Position& game) {
    switch (protocol) {
        case Protocol::gtp: return gtp_objection(game);
        case Protocol::nboard: return objection_of(Standard::nboard, game);
        case Protocol::piskvork: return objection_of(Standard::piskvork, game);
        default: return std::nullopt;
    }
}

std::unique_ptr<Player> start_player(const Entrant& entrant, Placement placement) {
    if (entrant.is_engine()) {
        constexpr std::array starters{start_jsonl_engine, start_gtp_engine, start_nboard_engine, start_piskvork_engine};
        const Protocol protocol = entrant.spec.protocol;
        if (const auto objection = objection_of(protocol, entrant.game))
            throw PlayerFault(FaultKind::error, *objection);
        Entrant engine = entrant;
        engine.spec = with_params_filled_in(entrant.spec);
        return start_reused_engine(engine, starters.at(static_cast<std::size_t>(protocol)));
    }
    if (placement == Placement::own_process || entrant.cannot_be_loaded()) return start_isolated_plugin(entrant);
    return std::make_unique<PluginPlayer>(entrant);
}

}  // namespace taikai

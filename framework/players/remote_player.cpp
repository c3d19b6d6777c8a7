#include <cmath>
#include <future>
#include <numeric>

#include <taikai/players/player_process.hpp>
#include <taikai/players/remote_player.hpp>
#include <taikai/process/job.hpp>
#include <taikai/process/machine.hpp>
#include <taikai/process/signals.hpp>
#include <taikai/rules/game_fault.hpp>

namespace taikai {
namespace {

void normalise_probabilities(std::vector<double>& chances) {
    constexpr double tolerance = 1e-3;  // an engine may have rounded them
    const double sum = std::accumulate(chances.begin(), chances.end(), 0.0);
    if (!(std::abs(sum - 1) < tolerance) || std::ranges::min(chances) < 0)
        throw PlayerFault(FaultKind::error, "its move probabilities must be at least 0 and sum to 1");
    for (double& chance : chances) chance /= sum;
}

}  // namespace

RemotePlayer::RemotePlayer(Entrant entrant, Output output, WaitHandler on_wait)
    : entrant_(std::move(entrant)), on_wait_(std::move(on_wait)) {
    entrant_.shows_output = output == Output::shown;
}

// After any exception the process may be in the middle of a question, so it is ended.
template <class Action>
auto RemotePlayer::waiting_for(Action action) {
    nodes_ = 0;
    if (on_wait_) while_waiting = [this] { on_wait_(nodes_); };
    try {
        auto result = action();
        while_waiting = nullptr;
        return result;
    } catch (...) {
        while_waiting = nullptr;
        player_.reset();
        throw;
    }
}

void RemotePlayer::note(const Question& question) {
    line_.start = question.start.value_or(question.position);
    line_.moves = question.start ? question.history : std::vector<Move>();
    line_.position = question.position;
}

void RemotePlayer::start() {
    const bool must_restart = std::exchange(has_new_settings_, false);
    if (player_ && !must_restart) return;
    game_is_new_ = true;
    if (player_ && waiting_for([&] { return player_->restart_as(entrant_); })) return;
    player_ = waiting_for([&] { return start_player(entrant_, Placement::own_process); });
}

void RemotePlayer::change_settings(const Entrant& changed) {
    entrant_.spec.params = changed.spec.params;
    entrant_.settings = changed.settings;
    has_new_settings_ = true;
    if (entrant_.needs_own_process()) player_.reset();
}

void RemotePlayer::new_game(std::uint64_t seed) {
    seed_ = seed;
    game_is_new_ = true;
}

Answer RemotePlayer::ask_unchecked(Question question, const StepHandler& on_step, const MctsStepHandler& on_mcts_step) {
    note(question);
    start();
    if (std::exchange(game_is_new_, false) && !question.new_game) question.new_game = seed_;
    const auto on_count = [&](std::uint64_t nodes) {
        if (nodes != nodes_ && question.patience.renewed_by_nodes) player_->own_process()->renew_patience();
        nodes_ = nodes;
    };
    return waiting_for([&] { return player_->ask(question, {on_step, on_count, on_mcts_step}); });
}

Answer RemotePlayer::ask(const Question& question, const StepHandler& on_step, const MctsStepHandler& on_mcts_step) {
    return checked_answer(question, ask_unchecked(question, on_step, on_mcts_step));
}

std::vector<Answer> RemotePlayer::ask_all(std::span<const Question> questions) {
    // They must fit in the pipe, since nothing is read meanwhile.
    const std::size_t most_ahead = entrant_.game.rules().position_size <= 128 ? 64 : 8;
    return waiting_for([&] {
        std::vector<Answer> answers;
        for (std::size_t i = 0; i < questions.size(); ++i) {
            note(questions[i]);
            start();
            if (i % most_ahead == 0)
                player_->send_ahead(questions.subspan(i, std::min(most_ahead, questions.size() - i)));
            answers.push_back(ask(questions[i]));
        }
        return answers;
    });
}

Answer checked_answer(const Question& question, Answer answer) {
    const bool has_move = question.wanted == Wanted::move || answer.move != no_move;
    if (has_move && !question.position.is_legal(answer.move)) throw_illegal_move(question.position, answer.move);
    if (answer.numbers && question.wanted == Wanted::probabilities) normalise_probabilities(*answer.numbers);
    if (!std::isfinite(answer.work.value)) answer.work.flags &= ~std::uint32_t{TAIKAI_HAS_VALUE};
    return answer;
}

// A job collects their output, and spares each a keeper of its own.
std::vector<std::optional<StartError>> check_start(const std::vector<Entrant>& entrants,
                                                   const std::filesystem::path& log) {
    using Result = std::pair<std::size_t, std::optional<std::string>>;  // the player, or one past them for the game;
                                                                        // and why it failed
    const auto start_all = [&](JobLink& link) {
        std::atomic<std::size_t> next = 0;
        const auto start_some = [&] {
            for (std::size_t i = next++; i < entrants.size(); i = next++) {
                try {
                    RemotePlayer(entrants[i], RemotePlayer::Output::shown).start();
                    link.send(wire::encode(Result(i, std::nullopt)));
                } catch (const PlayerFault& fault) {
                    link.send(wire::encode(Result(i, fault.what())));
                } catch (const GameFault& fault) {
                    link.send(wire::encode(Result(entrants.size(), fault.what())));
                }
            }
        };
        std::vector<std::future<void>> threads(std::min(entrants.size(), static_cast<std::size_t>(available_cores())));
        for (auto& thread : threads) thread = std::async(std::launch::async, start_some);
        for (auto& thread : threads) thread.get();
    };
    std::vector<std::optional<StartError>> errors(entrants.size());
    Job job(start_all, log);
    for (std::size_t left = entrants.size(); left > 0; throw_if_interrupted()) {
        const std::optional<std::string> message = job.receive(Clock::now() + std::chrono::milliseconds(100));
        if (!message) continue;
        const auto [index, cause] = wire::decode<Result>(*message);
        if (index == entrants.size()) throw GameFault(cause.value());
        if (cause) errors.at(index) = cannot_start(entrants[index].spec, *cause);
        --left;
    }
    return errors;
}

}  // namespace taikai

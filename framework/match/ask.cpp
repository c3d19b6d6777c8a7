#include <atomic>
#include <cmath>
#include <numeric>

#include <taikai/match/ask.hpp>
#include <taikai/match/clock.hpp>
#include <taikai/match/faults.hpp>
#include <taikai/players/turn_buffer.hpp>

namespace taikai {
namespace {

class PosedQuestion {
public:
    explicit PosedQuestion(const Question& question)
        : line_(question.line), shown_(question.line), legal_(line_.position.moves()) {
        if (legal_.empty() || line_.position.must_pass())
            throw std::logic_error("an AI can be asked only where it has a real move");
        const GameClock clock(question.limits);
        patience_ = clock.patience();
        buffer_.pose(shown_.position.data(), legal_, shown_.moves);
        clock.write_budget(turn(), line_.position.empties());
        turn().nodes_by_ply = question.nodes_by_ply;
        if (question.stop != nullptr) turn().stop = question.stop;
        if (question.live_work != nullptr) turn().work = &(*question.live_work = buffer_.work);
    }

    taikai_turn& turn() { return buffer_.turn; }
    Micros patience() const { return patience_; }

    Answer answer(Move move) {
        if (!line_.position.is_legal(move)) throw_illegal_move(line_.position, move);
        Answer checked{move, *turn().work, std::chrono::duration<double>(Clock::now() - started_).count()};
        if (!std::isfinite(checked.work.value)) checked.work.flags &= ~std::uint32_t{TAIKAI_HAS_VALUE};
        return checked;
    }

private:
    const Line& line_;
    Line shown_;  // a copy, in case the AI writes to it
    MoveList legal_;
    TurnBuffer buffer_;
    Micros patience_{};
    Clock::time_point started_ = Clock::now();
};

void normalise_probabilities(std::vector<double>& chances) {
    constexpr double tolerance = 1e-3;  // an engine may have rounded them
    const double sum = std::accumulate(chances.begin(), chances.end(), 0.0);
    if (!(std::abs(sum - 1) < tolerance) || std::ranges::min(chances) < 0)
        throw PlayerFault(FaultKind::error, "its move probabilities must be at least 0 and sum to 1");
    for (double& chance : chances) chance /= sum;
}

}  // namespace

Answer ask_move(Player& player, const Question& question) {
    PosedQuestion posed(question);
    return posed.answer(player.choose(posed.turn(), posed.patience()));
}

std::optional<std::vector<double>> ask_numbers(Player& player, Numbers which, const Question& question) {
    PosedQuestion posed(question);
    std::optional<std::vector<double>> numbers = player.numbers(which, posed.turn(), posed.patience());
    if (numbers && which == Numbers::probabilities) normalise_probabilities(*numbers);
    return numbers;
}

std::optional<Answer> ask_trace(Player& player, const Question& question,
                                const std::function<bool(const taikai_step&)>& on_step) {
    PosedQuestion posed(question);
    struct Listener {
        const std::function<bool(const taikai_step&)>& on_step;
        std::uint32_t& stop;
        bool listening = true;
        std::exception_ptr error;  // it must not unwind through the plugin
    } listener{on_step, *const_cast<std::uint32_t*>(posed.turn().stop)};
    const auto pass_on = [](void* host, const taikai_step* step) {
        auto& self = *static_cast<Listener*>(host);
        try {
            if (self.listening && self.on_step(*step)) return;
        } catch (...) {
            self.error = std::current_exception();
        }
        self.listening = false;
        std::atomic_ref(self.stop).store(1, std::memory_order_relaxed);
    };
    const std::optional<Move> move = player.trace(posed.turn(), {sizeof(taikai_step_sink), &listener, pass_on});
    if (listener.error) std::rethrow_exception(listener.error);
    return move ? std::optional(posed.answer(*move)) : std::nullopt;
}

}  // namespace taikai

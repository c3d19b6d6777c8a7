// Turns an AI class into the C interface's functions. Authors need only ai.hpp.
#pragma once

#include <algorithm>
#include <cstdio>
#include <exception>
#include <stdexcept>

#include <taikai/sdk/errors.hpp>
#include <taikai/sdk/mcts_trace.hpp>
#include <taikai/sdk/params.hpp>
#include <taikai/sdk/position_type.hpp>
#include <taikai/sdk/turn.hpp>

namespace taikai::detail {

template <class Ai, class G>
concept Chooses = requires(Ai ai, const G& position, Turn& turn) { ai.choose(position, turn); };
template <class Ai, class G>
concept ListsCandidates = requires(Ai ai, const G& position, Turn& turn) { ai.candidates(position, turn); };
template <class Ai, class G>
concept ScoresOneMove = requires(Ai ai, const G& position, Move move) { ai.score(position, move); };
template <class Ai, class G>
concept ScoresAllMoves = requires(Ai ai, const G& p, Turn& turn, std::span<double> out) { ai.scores(p, turn, out); };
template <class Ai, class G>
concept GivesChances =
    requires(Ai ai, const G& p, Turn& turn, std::span<double> out) { ai.probabilities(p, turn, out); };
template <class Ai, class G>
concept Traces = requires(Ai ai, const G& p, Turn& turn, const taikai_step_sink& sink) { ai.trace(p, turn, sink); };
template <class Ai, class G>
concept TracesMcts = requires(Ai ai, const G& p, Turn& turn, const MctsTrace& trace) { ai.trace_mcts(p, turn, trace); };
template <class Ai, class G>
concept Plays = Chooses<Ai, G> || ListsCandidates<Ai, G> || ScoresOneMove<Ai, G>;

// A `const auto&` may be written for the built-in games alone, so its class must say if it is not.
template <class Ai>
concept OptsIntoAnyGame = requires { requires Ai::plays_any_game; };
// No template can deduce its type from braces, so these find only functions that name AnyPosition.
template <class Ai>
concept NamesAnyPosition = requires(Ai ai, const AnyPosition& p, Turn& turn) { ai.choose({p}, turn); } ||
                           requires(Ai ai, const AnyPosition& p, Turn& turn) { ai.candidates({p}, turn); } ||
                           requires(Ai ai, const AnyPosition& p, Move move) { ai.score({p}, move); };

// Aligned to a cache line, so that instances on different threads never share one.
template <class Ai, class G>
class alignas(64) Instance {
public:
    static void create(const Params& params, taikai_instance& out) {
        const taikai_game_rules* game = is_any_position<G> ? &params.game() : nullptr;
        auto* instance = new Instance(params);
        instance->game_ = game;
        out.self = instance;
        out.new_game = new_game;
        out.choose = choose;
        out.destroy = [](void* self) { delete static_cast<Instance*>(self); };
        out.extension = extension;
    }

private:
    static constexpr bool has_new_game = requires(Ai ai) { ai.new_game(); };

    explicit Instance(const Params& params)
        requires std::constructible_from<Ai, const Params&> && (!std::is_aggregate_v<Ai>)
        : ai_(params) {}
    explicit Instance(const Params& /*params*/) : ai_() {}

    static void new_game(void* self, std::uint64_t seed) noexcept {
        auto& instance = *static_cast<Instance*>(self);
        instance.random_ = Random(seed);
        if constexpr (has_new_game) {
            try {
                instance.ai_.new_game();
            } catch (...) {
                instance.failure_ = std::current_exception();  // new_game cannot fail, so the next turn does
            }
        }
    }

    template <class Action>
    static std::int32_t guarded(void* self, const taikai_turn* raw, Action action) noexcept {
        auto& instance = *static_cast<Instance*>(self);
        try {
            if constexpr (has_new_game)
                if (instance.failure_) std::rethrow_exception(std::exchange(instance.failure_, nullptr));
            Turn turn(*raw, instance.random_);
            if constexpr (is_any_position<G>) {
                // The game is not called, so an AI that ignores the position does not even pay for the copy.
                const taikai_status status{.score = 0, .side = static_cast<std::int16_t>(raw->side), .is_over = 0};
                return action(instance.ai_, AnyPosition(*instance.game_, raw->position, status), turn);
            } else {
                return action(instance.ai_, *static_cast<const G*>(raw->position), turn);
            }
        } catch (...) {
            write_current_error(raw->error);
            return TAIKAI_FAILED;
        }
    }

    static MoveListFor<G> candidates(Ai& ai, const G& position, Turn& turn) {
        MoveListFor<G> best;
        if constexpr (ListsCandidates<Ai, G>) {
            for (const Move move : ai.candidates(position, turn)) best.push_back(move);
            if (best.empty())
                for (const Move move : turn.legal()) best.push_back(move);
        } else {
            double top = 0;
            const bool keeps_scores = turn.keeps_scores();
            for (const Move move : turn.legal()) {
                const auto score = static_cast<double>(ai.score(position, move));
                if (keeps_scores) [[unlikely]]
                    turn.report_score(move, score);
                if (!best.empty() && score < top) continue;
                if (score > top) best.clear();
                top = score;
                best.push_back(move);
            }
        }
        return best;
    }

    static Move choose(void* self, const taikai_turn* raw) noexcept {
        return guarded(self, raw, [](Ai& ai, const G& position, Turn& turn) -> Move {
            if constexpr (Chooses<Ai, G>) return ai.choose(position, turn);
            else return turn.random().pick(candidates(ai, position, turn));
        });
    }

    static std::int32_t scores(void* self, const taikai_turn* raw, double* out) noexcept {
        return guarded(self, raw, [out](Ai& ai, const G& position, Turn& turn) -> std::int32_t {
            if constexpr (ScoresAllMoves<Ai, G>) {
                return ai.scores(position, turn, std::span(out, turn.legal().size())) ? 1 : 0;
            } else {
                std::ranges::transform(turn.legal(), out,
                                       [&](Move move) { return static_cast<double>(ai.score(position, move)); });
                return 1;
            }
        });
    }

    static std::int32_t probabilities(void* self, const taikai_turn* raw, double* out) noexcept {
        return guarded(self, raw, [out](Ai& ai, const G& position, Turn& turn) -> std::int32_t {
            if constexpr (GivesChances<Ai, G>) {
                return ai.probabilities(position, turn, std::span(out, turn.legal().size())) ? 1 : 0;
            } else {
                const Random unused = turn.random();
                const auto best = candidates(ai, position, turn);
                if (turn.random() != unused) return 0;  // another seed might give other candidates
                if (!std::ranges::all_of(best, [&](Move move) { return std::ranges::count(turn.legal(), move) > 0; }))
                    throw std::invalid_argument("one of its candidates is not a legal move");
                std::ranges::transform(turn.legal(), out, [&](Move move) {
                    return static_cast<double>(std::ranges::count(best, move)) / static_cast<double>(best.size());
                });
                return 1;
            }
        });
    }

    static Move trace(void* self, const taikai_turn* raw, const taikai_step_sink* sink) noexcept {
        return guarded(self, raw, [sink](Ai& ai, const G& position, Turn& turn) -> Move {
            return ai.trace(position, turn, *sink);
        });
    }

    static Move trace_mcts(void* self, const taikai_turn* raw, const taikai_mcts_sink* sink) noexcept {
        return guarded(self, raw, [sink](Ai& ai, const G& position, Turn& turn) -> Move {
            const MctsTrace steps(*sink);
            return ai.trace_mcts(position, turn, steps);
        });
    }

    static const void* extension(void* /*self*/, [[maybe_unused]] const char* name) noexcept {
        if constexpr (ScoresAllMoves<Ai, G> || ScoresOneMove<Ai, G>) {
            static constexpr taikai_move_numbers table{sizeof(taikai_move_numbers), scores};
            if (std::string_view(name) == TAIKAI_SCORES) return &table;
        }
        if constexpr (GivesChances<Ai, G> || ListsCandidates<Ai, G> || !Chooses<Ai, G>) {
            static constexpr taikai_move_numbers table{sizeof(taikai_move_numbers), probabilities};
            if (std::string_view(name) == TAIKAI_PROBABILITIES) return &table;
        }
        if constexpr (Traces<Ai, G>) {
            static constexpr taikai_trace table{sizeof(taikai_trace), trace};
            if (std::string_view(name) == TAIKAI_TRACE) return &table;
        }
        if constexpr (TracesMcts<Ai, G>) {
            static constexpr taikai_mcts_trace table{sizeof(taikai_mcts_trace), trace_mcts};
            if (std::string_view(name) == TAIKAI_MCTS_TRACE) return &table;
        }
        return nullptr;
    }

    Random random_;
    const taikai_game_rules* game_ = nullptr;  // only for AnyPosition
    std::exception_ptr failure_;
    Ai ai_;
};

}  // namespace taikai::detail

// Turns an AI class into the C interface's functions. Authors need only ai.hpp.
#pragma once

#include <algorithm>
#include <cstdio>
#include <exception>
#include <stdexcept>

#include <taikai/sdk/errors.hpp>
#include <taikai/sdk/params.hpp>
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
concept Plays = Chooses<Ai, G> || ListsCandidates<Ai, G> || ScoresOneMove<Ai, G>;

// Aligned to a cache line, so that instances on different threads never share one.
template <class Ai, Game G>
class alignas(64) Instance {
public:
    static void create(const Params& params, taikai_instance& out) {
        out.self = new Instance(params);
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
            return action(instance.ai_, *static_cast<const G*>(raw->position), turn);
        } catch (...) {
            write_current_error(raw->error);
            return TAIKAI_FAILED;
        }
    }

    static MoveList candidates(Ai& ai, const G& position, Turn& turn) {
        MoveList best;
        if constexpr (ListsCandidates<Ai, G>) {
            for (const Move move : ai.candidates(position, turn)) best.push_back(move);
            if (best.empty())
                for (const Move move : turn.legal()) best.push_back(move);
        } else {
            double top = 0;
            for (const Move move : turn.legal()) {
                const auto score = static_cast<double>(ai.score(position, move));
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
                const MoveList best = candidates(ai, position, turn);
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
        return nullptr;
    }

    Random random_;
    std::exception_ptr failure_;
    Ai ai_;
};

}  // namespace taikai::detail

#include "games_in_step.hpp"

#include <taikai/games/cpu.hpp>
#include <taikai/sdk/random.hpp>

namespace taikai::python {
namespace {

// `G` is a built-in game, or Position for any other.
template <class G>
class Games final : public GamesInStep {
public:
    Games(const OpenGame& game, const G& from, std::size_t count, std::uint64_t seed)
        : game_(game), start_(from), positions_(count, from), random_(seed) {
        legal.resize(count * game.actions.count());
        sides.resize(count);
        done.resize(count);
        scores.resize(count);
        const PluginGame* plugin = game.start.plugin_game();
        if (plugin != nullptr && plugin->table->repetitions != 0) pasts_.resize(count, Repetitions(*plugin->table));
        for (std::size_t index = 0; index < count; ++index) restart(index);
    }

    void step(std::span<const std::int64_t> actions) override {
        run_hot([&] {
            for (std::size_t index = 0; index < size(); ++index) play(index, static_cast<std::size_t>(actions[index]));
        });
    }

    void draw_actions(std::span<std::int64_t> actions) override {
        run_hot([&] {
            for (std::size_t index = 0; index < size(); ++index) {
                const auto moves = positions_[index].moves();
                const Move drawn = random_.pick(moves);
                std::size_t chosen = 0;
                game_.actions.for_each(
                    moves, [&](std::size_t action, Move move) { chosen = move == drawn ? action : chosen; });
                actions[index] = static_cast<std::int64_t>(chosen);
            }
        });
    }

    void observe(std::span<float> planes) const override {
        run_hot([&] {
            for (std::size_t index = 0; index < size(); ++index)
                game_.planes.write(positions_[index], &planes[index * game_.planes.size()]);
        });
    }

    Position position(std::size_t game) const override { return positions_[game]; }

private:
    // A plugin's rules are behind a table, so nothing of theirs could be inlined.
    static void run_hot(auto work) {
        if constexpr (std::is_same_v<G, Position>) work();
        else cpu::accelerated(work);
    }

    void play(std::size_t index, std::size_t action) {
        G& position = positions_[index];
        const int mover = position.side();
        position.play(game_.actions.move_for(position, action));
        judge_repetition(index);
        const auto moves = position.moves();
        done[index] = moves.empty() ? 1 : 0;
        scores[index] = 0;
        if (!moves.empty()) return offer(index, moves);
        scores[index] = position.side() == mover ? position.final_score() : -position.final_score();
        restart(index);
    }

    void judge_repetition([[maybe_unused]] std::size_t index) {
        if constexpr (std::is_same_v<G, Position>) {
            Position& position = positions_[index];
            if (pasts_.empty() || position.is_over()) return;
            if (const std::optional<int> score = pasts_[index].add(position.data())) position.end_by_repetition(*score);
        }
    }

    void restart(std::size_t index) {
        positions_[index] = start_;
        if (!pasts_.empty()) pasts_[index].keep_first(0);
        judge_repetition(index);
        offer(index, start_.moves());
    }

    void offer(std::size_t index, std::span<const Move> moves) {
        std::uint8_t* row = &legal[index * game_.actions.count()];
        std::fill_n(row, game_.actions.count(), 0);
        game_.actions.for_each(moves, [row](std::size_t action, Move /*move*/) { row[action] = 1; });
        sides[index] = static_cast<std::int8_t>(positions_[index].side());
    }

    const OpenGame& game_;
    G start_;
    std::vector<G> positions_;
    std::vector<Repetitions> pasts_;  // empty in a game that cannot end by repetition
    Random random_;
};

}  // namespace

std::unique_ptr<GamesInStep> start_games(const OpenGame& game, const Position& from, std::size_t count,
                                         std::uint64_t seed) {
    if (from.plugin_game() != nullptr) return std::make_unique<Games<Position>>(game, from, count, seed);
    return from.visit([&]<class G>(const G& start) -> std::unique_ptr<GamesInStep> {
        return std::make_unique<Games<G>>(game, start, count, seed);
    });
}

}  // namespace taikai::python

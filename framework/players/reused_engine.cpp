#include <cstdio>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/players/kinds.hpp>

namespace taikai {
namespace {

class ReusedEngine final : public Player {
public:
    ReusedEngine(Entrant entrant, EngineStarter start)
        : entrant_(std::move(entrant)), start_(start), engine_(start_(entrant_)) {}

    void new_game(std::uint64_t seed) override {
        seed_ = seed;
        is_between_games_ = has_moved_;
        // The last game was cut short, so nothing has been read that the engine wrote out of turn.
        if (std::exchange(is_in_game_, false)) {
            try {
                engine_->end_game();
            } catch (const PlayerFault& fault) {
                start_anew(fault);
            }
        }
        engine_->new_game(seed);
    }

    Move choose(const taikai_turn& turn, Micros patience) override {
        const Move move = engine_->choose(turn, patience);
        is_between_games_ = false;
        is_in_game_ = true;
        has_moved_ = true;
        return move;
    }

    void end_game() override {
        if (std::exchange(is_in_game_, false)) engine_->end_game();
    }

    // It has not moved in this game, so a second try gains it nothing. A hang is too slow to repeat.
    bool recovers_from(const PlayerFault& fault) override {
        if (!is_between_games_ || fault.kind == FaultKind::timeout) return false;
        start_anew(fault);
        engine_->new_game(seed_);
        return true;
    }

    bool restart_as(const Entrant& entrant) override {
        if (is_in_game_ || !engine_->restart_as(entrant)) return false;
        entrant_ = entrant;
        return true;
    }

    std::optional<std::vector<double>> numbers(Wanted which, const taikai_turn& turn, Micros patience) override {
        return engine_->numbers(which, turn, patience);
    }
    Move trace(const taikai_turn& turn, const StepHandler& on_step, std::uint32_t deepest_ply,
               Micros patience) override {
        return engine_->trace(turn, on_step, deepest_ply, patience);
    }
    const std::vector<std::string>& counter_names() const override { return engine_->counter_names(); }
    bool follows_core_pin() const override { return engine_->follows_core_pin(); }
    PlayerProcess* own_process() override { return engine_->own_process(); }

private:
    void start_anew(const PlayerFault& fault) {
        fmt::print(stderr, "[{}] Starting it anew, since between two games it {}\n", printable(entrant_.spec.name),
                   printable(fault.what()));
        is_between_games_ = false;
        has_moved_ = false;
        engine_ = start_(entrant_);
    }

    Entrant entrant_;
    EngineStarter start_;
    std::unique_ptr<Player> engine_;
    std::uint64_t seed_ = 0;
    bool has_moved_ = false;  // this process, in any game
    bool is_in_game_ = false;
    bool is_between_games_ = false;
};

}  // namespace

std::unique_ptr<Player> start_reused_engine(const Entrant& entrant, EngineStarter start) {
    return std::make_unique<ReusedEngine>(entrant, start);
}

}  // namespace taikai

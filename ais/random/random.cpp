// The two baselines, which play every game.
#include <taikai/sdk/ai.hpp>

namespace {

using taikai::Move;
using taikai::Turn;

struct RandomMove {
    static constexpr bool plays_any_game = true;
    static Move choose(const auto& /*position*/, Turn& turn) { return turn.random().pick(turn.legal()); }
    static auto candidates(const auto& /*position*/, Turn& turn) { return turn.legal(); }
};

struct FirstMove {
    static constexpr bool plays_any_game = true;
    static Move choose(const auto& /*position*/, Turn& turn) { return turn.legal().front(); }
    static auto candidates(const auto& /*position*/, Turn& turn) { return turn.legal().first(1); }
};

}  // namespace

TAIKAI_EXPORT(taikai::ai<RandomMove>({.name = "random",
                                      .aliases = "ai2",
                                      .description = "Any legal move, each equally likely",
                                      .kind = taikai::Kind::random}),
              taikai::ai<FirstMove>({.name = "first", .aliases = "ai1", .description = "The first legal move"}))

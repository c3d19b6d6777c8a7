// The AIs that judge a move by finishing the game at random. The tree search itself is in framework/sdk/mcts/.
#include <variant>

#include <taikai/sdk/mcts/rave.hpp>
#include <taikai/sdk/mcts/search.hpp>

#include "flat.hpp"

using namespace taikai;

namespace {

template <PositionType G>
class Mcts {
public:
    static constexpr bool plays_any_game = true;

    explicit Mcts(const Params& params)
        : search_(params.boolean("rave") ? Either(WithRave(params)) : Either(Plain(params))) {}

    void new_game() {
        std::visit([](auto& search) { search.new_game(); }, search_);
    }
    Move choose(const G& position, Turn& turn) {
        return std::visit([&](auto& search) { return search.choose(position, turn); }, search_);
    }
    Move trace_mcts(const G& position, Turn& turn, const MctsTrace& trace) {
        return std::visit([&](auto& search) { return search.trace_mcts(position, turn, trace); }, search_);
    }
    bool scores(const G& position, Turn& turn, std::span<double> out) {
        return std::visit([&](auto& search) { return search.scores(position, turn, out); }, search_);
    }

private:
    using Plain = mcts::Search<G, mcts::Uct<G>>;
    using WithRave = mcts::Search<G, mcts::Rave<G>>;
    using Either = std::variant<Plain, WithRave>;

    Either search_;
};

constexpr Param rave_param =
    param::boolean("rave", "false", "Also judge a move by the playouts in which it was made later");

}  // namespace

TAIKAI_EXPORT(ai<montecarlo::Flat>({.name = "montecarlo",
                                    .description = "Tries every move in equally many random games",
                                    .kind = Kind::search,
                                    .params = {mcts::playouts_param}}),
              ai<Mcts>({.name = "mcts",
                        .description = "Monte Carlo tree search (UCT) that also proves wins and losses",
                        .kind = Kind::search,
                        .params = {mcts::playouts_param, mcts::exploration_param, rave_param, mcts::reuse_param},
                        .counters = mcts::counter_names,
                        .flags = TAIKAI_JUDGE}))

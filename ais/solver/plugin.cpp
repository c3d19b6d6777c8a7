#include <taikai/sdk/ai.hpp>

#include "solver.hpp"

namespace taikai::solver {
namespace {

Settings settings_from(const Position& game, const Params& params) {
    Settings settings = default_settings(game);
    settings.table_bytes = static_cast<std::size_t>(params.integer("table_size"));
    if (params.has("max_empties")) settings.max_empties = static_cast<int>(params.integer("max_empties"));
    if (params.has("max_nodes")) settings.max_nodes = static_cast<std::uint64_t>(params.integer("max_nodes"));
    return settings;
}

template <class G>
    requires requires(const G& game, const EngineSetup& setup) { make_engine(game, setup); }
class SolverAi {
public:
    explicit SolverAi(const Params& params) : solver_(G{}, settings_from(G{}, params)) {}

    Move choose(const G& position, Turn& turn) { return solver_.choose(position, turn); }

    bool scores(const G& position, Turn& turn, std::span<double> values) {
        return solver_.scores(position, turn, values);
    }

    bool probabilities(const G& position, Turn& turn, std::span<double> chances) {
        if (turn.time_limit()) return false;
        const Move chosen = choose(position, turn);
        std::ranges::transform(turn.legal(), chances.begin(), [chosen](Move move) { return move == chosen ? 1 : 0; });
        return true;
    }

private:
    Solver solver_;
};

Declaration declaration() {
    constexpr double kibibyte = 1024;
    const Param max_empties = param::integer(
        "max_empties", nullptr, 0, 64, "try no proof with more empty cells (default: 26 in Othello, else no limit)");
    const Param max_nodes =
        param::integer("max_nodes", nullptr, 1, 1e15,
                       "give up a proof after this many nodes (default: 250 million in Othello, else 100 million)");
    const Param table_size = param::bytes("table_size", "32MiB", kibibyte, 64 * kibibyte * kibibyte * kibibyte,
                                          "the most memory for the transposition table");
    return ai<SolverAi>(
        {.name = "solver",
         .description = "Tuned exact search; where a proof is out of reach, it plays by a depth-limited search",
         .kind = Kind::search,
         .params = {param::with_role(param::Role::proof_limit, max_empties),
                    param::with_role(param::Role::proof_limit, max_nodes),
                    param::with_role(param::Role::effort, table_size)},
         .counters = "static_bounds solved_moves",
         .flags = TAIKAI_SOLVER});
}

}  // namespace
}  // namespace taikai::solver

TAIKAI_EXPORT(taikai::solver::declaration())

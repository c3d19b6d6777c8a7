#include <cmath>

#include <taikai/sdk/ai.hpp>

#include "champion.hpp"
#include "pace.hpp"

namespace taikai::champion {
namespace {

constexpr int usual_depth = 10;
constexpr int deepest = 60;

Settings settings_from(const Params& params) {
    return {.selectivity = {.probcut = params.boolean("probcut"),
                            .margin = static_cast<int>(std::lround(100 * params.real("probcut_margin"))),
                            .reductions = params.boolean("reductions")},
            .aspiration = params.boolean("aspiration"),
            .table_bytes = static_cast<std::size_t>(params.integer("table_size"))};
}

class ChampionAi {
public:
    explicit ChampionAi(const Params& params)
        : depth_(params.has("depth") ? static_cast<int>(params.integer("depth")) : 0),
          own_weights_(params.has("weights") ? network::read_weights(params.text("weights")) : nullptr),
          champion_(own_weights_ ? *own_weights_ : network::bundled_weights(), settings_from(params)) {}

    void new_game() { champion_.new_game(); }

    Move choose(const Othello& position, Turn& turn) {
        const Champion::GoesOn has_time = begin(position, turn);
        const bool is_forced = turn.time_limit() && turn.legal().size() == 1;
        const Choice choice = champion_.choose(position, is_forced ? 2 : max_depth(turn), has_time);
        turn.report_value(in_discs(choice.value));
        turn.report_depth(choice.depth);
        turn.work().visited = choice.round_nodes;
        if (choice.solved) turn.work().flags |= TAIKAI_SOLVED;
        if (choice.to_end) turn.work().flags |= TAIKAI_TO_END;
        report_counters(turn);
        return choice.move;
    }

    // Of the deepest round that the budget allowed.
    bool scores(const Othello& position, Turn& turn, std::span<double> out) {
        const Champion::GoesOn has_time = begin(position, turn);
        const Scores scores = champion_.scores(position, max_depth(turn), has_time);
        std::ranges::transform(scores.values, out.begin(), in_discs);
        turn.report_value(std::ranges::max(out));
        turn.report_depth(scores.depth);
        if (scores.solved) turn.work().flags |= TAIKAI_SOLVED | TAIKAI_TO_END;
        report_counters(turn);
        return true;
    }

private:
    static double in_discs(int value) { return static_cast<double>(value) / disc; }

    int max_depth(const Turn& turn) const {
        if (depth_ != 0) return depth_;
        return turn.has_budget() ? deepest : usual_depth;
    }

    // Sets the budget, and returns the test of whether there is time for another round.
    Champion::GoesOn begin(const Othello& position, Turn& turn) {
        auto last_start = Turn::Clock::time_point::max();
        auto end = last_start;
        if (turn.time_limit() && position.empties() > always_solved) {
            const Pace pace = pace_of(turn.raw(), position.empties());
            last_start = Turn::Clock::now() + pace.last_start;
            end = Turn::Clock::now() + pace.end;
        }
        champion_.shortcuts = {};
        champion_.meter = {};
        champion_.meter.limit(turn, turn.node_limit().value_or(solver::Meter::unlimited), end);
        champion_.is_timed = end != Turn::Clock::time_point::max();
        return [last_start] { return Turn::Clock::now() < last_start; };
    }

    void report_counters(Turn& turn) const {
        taikai_work& work = turn.work();
        champion_.meter.report(work);
        work.counters[0] += champion_.shortcuts.probcuts;
        work.counters[1] += champion_.shortcuts.reductions;
        work.counters[2] += champion_.shortcuts.window_misses;
        work.counters[3] += (work.flags & TAIKAI_SOLVED) != 0 ? 1 : 0;
    }

    int depth_;  // 0 if it is not set
    std::unique_ptr<network::Weights> own_weights_;
    Champion champion_;
};

Declaration declaration() {
    using param::Role;
    using param::with_role;
    std::vector<Param> params{
        with_role(Role::depth,
                  param::integer("depth", nullptr, 1, deepest,
                                 "Plies to look ahead. Default: 10; unbounded under a time or node limit")),
        with_role(Role::effort,
                  param::boolean("aspiration", "false", "Search each round in a window around the last value")),
        with_role(Role::shortcut, param::boolean("reductions", "true", "Search late moves less deeply at first")),
        with_role(Role::shortcut,
                  param::boolean("probcut", "true", "Trust a shallow search that ends far outside the window")),
        param::real("probcut_margin", "1", 0, 10, "How far that is, beside the usual margin: more is safer"),
        param::file("weights", "Other weights, as `./dev train` writes them"),
        param::bytes("table_size", "8MiB", 1024, 0x1p36, "Memory for each of its two tables")};
    return ai<ChampionAi>(
        {.name = "champion",
         .description = "The strongest Othello player here: a network that taught itself, and a selective search",
         .kind = Kind::search,
         .params = std::move(params),
         .counters = "probcuts reductions window_misses solved_moves"});
}

}  // namespace
}  // namespace taikai::champion

TAIKAI_EXPORT(taikai::champion::declaration())

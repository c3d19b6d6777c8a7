// AIs that declare roles and flags under names that no bundled AI has. They search nothing: their answers
// only show which settings they got.
#include <algorithm>

#include <taikai/sdk/ai.hpp>

namespace {

using taikai::param::integer;
using taikai::param::Role;
using taikai::param::with_role;

// It claims minimax's value, which is the sum of its settings.
template <int Offset>
class Adder {
public:
    explicit Adder(const taikai::Params& params) : plies_(static_cast<int>(params.integer("plies"))) {
        for (const char* name : {"depth", "haste", "table", "judge", "scale"}) value_ += params.real(name);
    }

    taikai::Move choose(const auto& /*position*/, taikai::Turn& turn) {
        turn.work().nodes = static_cast<std::uint64_t>(plies_);
        turn.work().flags |= TAIKAI_MINIMAX;
        if (plies_ == 0) turn.work().flags |= TAIKAI_TO_END;
        turn.report_depth(plies_);
        turn.report_value(value_);
        return turn.legal()[static_cast<std::size_t>(plies_) % turn.legal().size()];
    }

private:
    int plies_;  // 0 for `end`
    double value_ = Offset;
};

template <int Offset>
taikai::Declaration adder(const char* name, std::uint32_t flags) {
    return taikai::ai<Adder<Offset>>({.name = name,
                                      .kind = taikai::Kind::search,
                                      .params = {integer("depth", "0", 0, 9, "Has only the name of a depth"),
                                                 with_role(Role::depth, integer("plies", "7", 1, 9, "", "end")),
                                                 with_role(Role::effort, integer("haste", "0", 0, 9, "")),
                                                 with_role(Role::other, integer("table", "0", 0, 9, "")),
                                                 with_role(Role::shared_evaluation, integer("judge", "0", 0, 9, "")),
                                                 with_role(Role::scoring, integer("scale", "0", 0, 9, ""))},
                                      .flags = flags});
}

// It says that every position is won by 2 and every move a draw, but gives scores only without a limit.
class Prover {
public:
    explicit Prover(const taikai::Params& params) : unbounded_(params.integer("patience") == 99) {}

    taikai::Move choose(const taikai::Connect4& /*position*/, taikai::Turn& turn) {
        turn.report_value(2);
        turn.work().flags |= TAIKAI_SOLVED;
        return turn.legal().front();
    }
    bool scores(const taikai::Connect4& /*position*/, taikai::Turn& /*turn*/, std::span<double> values) const {
        std::ranges::fill(values, 0);
        return unbounded_;
    }

private:
    bool unbounded_;
};

taikai::Declaration prover(const char* name, std::uint32_t flags) {
    return taikai::ai<Prover>(
        {.name = name, .params = {with_role(Role::proof_limit, integer("patience", "1", 1, 99, ""))}, .flags = flags});
}

}  // namespace

TAIKAI_EXPORT(adder<0>("adder", TAIKAI_SUGGESTED), adder<1>("sibling", TAIKAI_UNPRUNED),
              prover("prover", TAIKAI_SOLVER), prover("guesser", 0))

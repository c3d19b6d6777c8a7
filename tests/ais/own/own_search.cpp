#include <thread>

#include <taikai/sdk/mcts.hpp>
#include <taikai/sdk/search.hpp>

namespace {

using taikai::Connect4;

struct MiddleFirst {
    static int priority(const Connect4& /*position*/, taikai::Move column) { return -std::abs(column - 3); }
};

// The bundled `lines`, scaled.
class Scaled {
public:
    explicit Scaled(const taikai::Params& params) : scale_(params.real("scale")), nap_(params.integer("nap_us")) {}

    double evaluate(const Connect4& position) const {
        std::this_thread::sleep_for(nap_);
        return scale_ == 0 ? std::nan("") : scale_ * taikai::search::connect4::lines(position);
    }

private:
    double scale_;
    std::chrono::microseconds nap_;
};

// Its candidates depend on the seed, though hardly any seed would show it.
struct Whimsical {
    static taikai::MoveList candidates(const Connect4& position, taikai::Turn& turn) {
        return turn.random().unit() < 1e-9 ? position.moves() : taikai::MoveList{position.moves().front()};
    }
};

// An algorithm of one's own, written as release 1 allowed.
template <taikai::Game G, bool Traced>
taikai::search::Value by_hand(taikai::search::Node<G, Traced> node) {
    if (node.settled()) return node.leave();
    const taikai::MoveList& moves = node.moves();
    for (std::size_t i = 0; i < moves.size() && node.best() < node.beta(); ++i)
        node.raise_alpha(moves[i], -by_hand(node.child(moves[i], node.alpha(), node.beta())));
    return node.leave();
}

struct ByHand {
    static taikai::Move choose(const Connect4& position, taikai::Turn& turn) {
        using namespace taikai::search;
        const Options options;
        const Knowledge<Connect4> knowledge = bundled_knowledge<Connect4>();
        Tree<Connect4> tree(position, options, knowledge, nullptr, turn, Goal::one_best);
        tree.begin_round(4, taikai::no_move);
        const Answer answer{by_hand(Node<Connect4, false>(tree, {})), tree.best_moves};
        turn.report_value(answer.value);
        return answer.best.front();
    }
};

// It wants to play in one column, and believes that whoever has more stones in another one wins.
class Opinionated {
public:
    explicit Opinionated(const taikai::Params& params)
        : liked_(params.integer("liked")),
          prior_(params.real("prior")),
          prized_(Connect4::column_cells(static_cast<taikai::Move>(params.integer("prized")))),
          worth_(params.real("worth")) {}

    double prior(const Connect4& /*position*/, taikai::Move column) const { return column == liked_ ? prior_ : 1; }
    double value(const Connect4& position) const {
        return worth_ * (std::popcount(position.mine & prized_) - std::popcount(position.theirs & prized_));
    }

private:
    std::int64_t liked_;
    double prior_;
    taikai::Bits prized_;
    double worth_;
};

// With no value, so playouts decide.
struct EvenHanded {
    static void priors(const taikai::AnyPosition& /*position*/, std::span<const taikai::Move> /*moves*/,
                       std::span<double> out) {
        std::ranges::fill(out, 0);
    }
};

}  // namespace

TAIKAI_EXPORT(taikai::mcts_ai<EvenHanded>({.name = "even-handed"}),
              taikai::mcts_ai<Opinionated>({.name = "opinionated",
                                            .params = {taikai::param::integer("liked", "0", 0, 6, ""),
                                                       taikai::param::real("prior", "1", 0, 0, ""),
                                                       taikai::param::integer("prized", "0", 0, 6, ""),
                                                       taikai::param::real("worth", "0", 0, 0, "")}}),
              taikai::ai<ByHand>({.name = "by-hand"}), taikai::ai<Whimsical>({.name = "whimsical"}),
              taikai::search_ai<MiddleFirst>({.name = "middle-first"}),
              taikai::search_ai<Scaled>({.name = "scaled",
                                         .params = {taikai::param::real("scale", "1", 0, 0, ""),
                                                    taikai::param::integer("nap_us", "0", 0, 0, ""),
                                                    taikai::param::integer("depth", "3", 1, 42, "")}}))

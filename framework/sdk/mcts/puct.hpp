// PUCT, as in AlphaZero: priors say which moves deserve a look, and a value replaces the playout.
//
// A move's bonus is exploration * prior * sqrt(the parent's visits) / (1 + its own visits). So the search first
// follows the priors, and leaves them as the results come in.
#pragma once

#include <cmath>
#include <stdexcept>

#include <taikai/sdk/mcts/playout.hpp>
#include <taikai/sdk/mcts/tree.hpp>

namespace taikai::mcts {

template <class Guide, class G>
concept GivesValue = requires(Guide guide, const G& position) { guide.value(position); };
template <class Guide, class G>
concept GivesOnePrior = requires(Guide guide, const G& position, Move move) { guide.prior(position, move); };
template <class Guide, class G>
concept GivesAllPriors = requires(Guide guide, const G& position, std::span<const Move> moves, std::span<double> out) {
    guide.priors(position, moves, out);
};
template <class Guide, class G>
concept Guides = GivesValue<Guide, G> || GivesOnePrior<Guide, G> || GivesAllPriors<Guide, G>;

template <PositionType G, class Guide>
class Puct {
public:
    struct Tally {
        double total = 0;
        std::int32_t visits = 0;
        float prior = 0;
    };
    using Node = TreeNode<G, Tally>;
    static constexpr bool expands_at_once = true;  // a network gives the priors with the value

    Puct(float exploration, Guide& guide) : exploration_(exploration), guide_(guide) {}

    static int visits_before_children(const Node& /*parent*/) { return 1; }

    void prepare_children(Node& node, const G& position, Random& random) {
        std::span<Node> children = node.children();
        ask_priors(children, position);
        double sum = 0;
        for (const double prior : priors_) {
            if (!std::isfinite(prior) || prior < 0)
                throw std::domain_error("a prior must be a finite number from 0 up, not " + std::to_string(prior));
            sum += prior;
        }
        for (std::size_t i = 0; i < children.size(); ++i)
            children[i].prior =
                static_cast<float>(sum > 0 ? priors_[i] / sum : 1 / static_cast<double>(priors_.size()));
        random.shuffle(children);  // so that ties fall at random
    }

    Node& select(Node& parent, Random& /*random*/, const auto& teller) const {
        const float weight = exploration_ * std::sqrt(static_cast<float>(std::max(parent.visits, 1)));
        const double usual = parent.for_mover(parent.mean());  // a move that was never tried is taken to be like this
        const auto terms_of = [weight, usual](const Node& child) {
            const double result = child.visits > 0 ? child.mean() : usual;
            return Terms{static_cast<float>((result + 1) / 2),
                         weight * child.prior / static_cast<float>(1 + child.visits)};
        };
        Node& child = highest_sum(parent, terms_of);
        teller.weighed(parent, terms_of);
        teller.descended(child.move);
        return child;
    }

    double judge(const G& position, [[maybe_unused]] Turn& turn, [[maybe_unused]] Random& random) {
        if constexpr (GivesValue<Guide, G>) {
            ++turn.work().evaluations;
            const auto value = static_cast<double>(guide_.value(position));
            if (std::abs(value) <= 1) return value;
            throw std::domain_error("a value must lie from -1 to 1, not " + std::to_string(value));
        } else {
            return playout(position, random);
        }
    }

    static void record(Node& node, double result) {
        ++node.visits;
        node.total += result;
    }

    static void learn(std::span<Node* const> /*path*/, double /*result*/) {}

private:
    void ask_priors(std::span<const Node> children, [[maybe_unused]] const G& position) {
        moves_.clear();
        for (const Node& child : children) moves_.push_back(child.move);
        priors_.assign(moves_.size(), 1);
        if (moves_.size() == 1) return;  // so nobody is asked about a pass
        if constexpr (GivesAllPriors<Guide, G>) {
            guide_.priors(position, std::span<const Move>(moves_), std::span(priors_));
        } else if constexpr (GivesOnePrior<Guide, G>) {
            for (std::size_t i = 0; i < moves_.size(); ++i)
                priors_[i] = static_cast<double>(guide_.prior(position, moves_[i]));
        }
    }

    float exploration_;
    Guide& guide_;
    std::vector<Move> moves_;
    std::vector<double> priors_;
};

}  // namespace taikai::mcts

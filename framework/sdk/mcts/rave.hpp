// RAVE, after Gelly and Silver (2007): a move that is good later is often good now.
//
// So a playout counts for every move that the player went on to make, as if it had come first. That gives each move
// a rough mean from very few playouts. Its own mean, which is slower but right, takes over as its visits grow.
#pragma once

#include <taikai/sdk/mcts/uct.hpp>

namespace taikai::mcts {

template <PositionType G>
class Rave {
public:
    struct Tally {
        std::int32_t visits = 0;
        std::int32_t total = 0;
        // Over the playouts in which its player made the move at any time. One draw stands for knowing nothing.
        float later_visits = 1;
        float later_total = 0;
    };
    using Node = TreeNode<G, Tally>;
    static constexpr bool expands_at_once = false;

    explicit Rave(float exploration) : exploration_(exploration) {}

    // RAVE soon comes back to a move. On a wide board, children for each would cost more than the playouts.
    static int visits_before_children(const Node& parent) { return 1 + static_cast<int>(parent.child_count) / 10; }

    // So that ties fall at random.
    static void prepare_children(Node& node, const G& /*position*/, Random& random) {
        std::span<Node> children = node.children();
        random.shuffle(children);
    }

    Node& select(Node& parent, Random& /*random*/, const auto& teller) const {
        // Every move keeps learning from the others' playouts, so less exploring is needed than under UCB1.
        const float weight = exploration_ * root_of_log(parent.visits + 1) / 4;
        const auto terms_of = [weight](const Node& child) {
            // The rough mean answers another question, so it is never worth more than this many visits.
            constexpr float most_trust = 300;
            const auto visits = static_cast<float>(child.visits);
            const float discount = most_trust / (most_trust + child.later_visits);
            const float total = static_cast<float>(child.total) + discount * child.later_total;
            const float result = total / (visits + discount * child.later_visits);
            return Terms{(result + 1) / 2, weight / std::sqrt(visits + child.later_visits)};
        };
        Node& child = highest_sum(parent, terms_of);
        teller.weighed(parent, terms_of);
        teller.descended(child.move);
        return child;
    }

    int judge(const G& position, Turn& /*turn*/, Random& random) {
        if constexpr (is_any_position<G>)
            if (position.game().told_playout != nullptr && !position.is_over()) return ask_game(position, random);
        return play_out(position, random);
    }

    static void record(Node& node, int result) {
        ++node.visits;
        node.total += result;
    }

    // `result` is for the side to move at the end of the path.
    void learn(std::span<Node* const> path, int result) {
        bool is_that_side = true;
        for (std::size_t ply = path.size(); ply-- > 0;) {
            const Node& node = *path[ply];
            for (Node& child : node.children()) {
                const Maker maker = first_maker(child.move);
                const auto counts =
                    static_cast<float>((maker.playout == playout_) & (maker.is_that_side == is_that_side));
                child.later_visits += counts;
                child.later_total += counts * static_cast<float>(is_that_side ? result : -result);
            }
            if (ply == 0) break;
            if (!node.moves_again) is_that_side = !is_that_side;
            first_maker(node.move) = {playout_, is_that_side};
        }
        ++playout_;
    }

private:
    struct Maker {
        std::uint64_t playout = 0;  // in any other, nobody has made the move
        bool is_that_side = false;  // the one to move where the playout began
    };
    static constexpr std::size_t slots = is_any_position<G> ? 2048 : 128;

    int ask_game(const AnyPosition& position, Random& random) {
        taikai_playout_moves made;
        made.counts[0] = made.counts[1] = 0;
        const int outcome = position.game().told_playout(&position.game(), position.data(), random(), &made);
        for (const int side : {0, 1}) {
            const Maker maker{playout_, side == position.side()};
            for (const Move move : std::span(made.moves[side]).first(made.counts[side])) first_maker(move) = maker;
        }
        return outcome;
    }

    int play_out(G position, Random& random) {
        const int side = position.side();
        for (std::size_t plies = 0; !position.is_over(); ++plies) {
            if (plies == TAIKAI_MAX_GAME_PLIES) return 0;  // only a repetition would end it
            const Move move = random.pick(position.moves());
            Maker& maker = first_maker(move);
            if (maker.playout != playout_) maker = {playout_, position.side() == side};
            position.play(move);
        }
        return position.side() == side ? result(position) : -result(position);
    }

    // Large codes share slots, and a clash only blurs a rough mean.
    Maker& first_maker(Move move) {
        const auto code = static_cast<std::size_t>(move);
        return makers_[code < slots ? code : mix(code) % slots];
    }

    float exploration_;
    std::uint64_t playout_ = 1;
    std::array<Maker, slots> makers_{};
};

}  // namespace taikai::mcts

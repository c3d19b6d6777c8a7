#include "tree_size.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <taikai/analysis/game_graph.hpp>
#include <taikai/games/cpu.hpp>
#include <taikai/sdk/random.hpp>

namespace taikai {
namespace {

constexpr std::uint64_t unbounded = std::numeric_limits<std::uint64_t>::max();

// Nothing unless the game is small and play can reach the position.
std::optional<std::uint64_t> tabled_tree_size(const Position& position, int depth) {
    if (!position.survey().is_small) return std::nullopt;
    const GameGraph& graph = GameGraph::of(position);
    const std::optional<std::size_t> node = graph.find(position);
    return node ? std::optional(graph.tree_size(*node, depth)) : std::nullopt;
}

// Counts until it has passed `most_nodes` or generated moves `most_steps` times.
template <Game G>
class TreeCounter {
public:
    struct Subtree {
        G position;
        int depth = 0;
        std::uint64_t nodes = 0;
    };

    // Transpositions are counted only once if there is a `cache`, whose size must be a power of two.
    TreeCounter(std::uint64_t most_nodes, std::uint64_t most_steps, std::span<Subtree> cache = {})
        : most_nodes_(most_nodes), most_steps_(most_steps), cache_(cache) {}

    std::optional<std::uint64_t> count(const G& root, int depth) {
        const bool finished = depth <= 0 || add_below(root, depth, root.empties());
        return finished && nodes_ <= most_nodes_ ? std::optional(nodes_) : std::nullopt;
    }

private:
    bool add_below(const G& position, int depth, int empties) {
        if (nodes_ > most_nodes_ || ++steps_ > most_steps_) return false;
        const bool worth_keeping = depth >= 3 && empties >= 4 && !cache_.empty();
        Subtree* const known = !worth_keeping ? nullptr : &cache_[position.hash() & (cache_.size() - 1)];
        if (known != nullptr && known->depth == depth && known->position == position) {
            nodes_ += known->nodes;
            return true;
        }
        const std::uint64_t before = nodes_;
        const MoveList moves = position.moves();
        nodes_ += moves.size();
        if (depth == 1 || (empties == 1 && !moves.contains(G::pass))) return true;  // the children are leaves
        for (const Move move : moves)
            if (!add_below(after(position, move), depth - 1, move == G::pass ? empties : empties - 1)) return false;
        if (known != nullptr) *known = {position, depth, nodes_ - before};
        return true;
    }

    std::uint64_t most_nodes_;
    std::uint64_t most_steps_;
    std::span<Subtree> cache_;
    std::uint64_t nodes_ = 1;
    std::uint64_t steps_ = 0;
};

struct TreeGuess {
    double nodes = 0;
    double steps = 0;  // the move generations that counting them would take
};

// Knuth's probes, sent down side by side. At each ply they spread evenly over all their children, so one
// that met the end of a game is replaced. Lone probes would rarely reach the late plies of Connect Four,
// where nearly all of its nodes are.
template <Game G>
class TreeProbes {
public:
    static constexpr std::size_t widest = 128;

    void descend(const G& root, int depth, std::size_t width, Random& random, TreeGuess& sum) {
        positions_[0][0] = root;
        std::size_t count = 1;
        double weight = 1;  // the nodes of this ply that each probe stands for
        sum.nodes += 1;
        for (int ply = 0; ply < depth; ++ply) {
            const Level& here = positions_[static_cast<std::size_t>(ply & 1)];
            std::size_t children = 0;
            for (std::size_t i = 0; i < count; ++i) children += generate(here[i], moves_[i]);
            sum.steps += weight * static_cast<double>(count);
            sum.nodes += weight * static_cast<double>(children);
            if (children == 0 || ply + 1 == depth) return;
            count = std::min(width, children);
            weight *= static_cast<double>(children) / static_cast<double>(count);
            draw(here, children, std::span(positions_[static_cast<std::size_t>(~ply & 1)]).first(count), random);
        }
    }

private:
    using Level = std::array<G, widest>;

    static std::size_t generate(const G& position, MoveList& moves) {
        return (::new (&moves) MoveList(position.moves()))->size();  // in place: a list is costly to copy
    }

    // One from each equal share of the children, which gives every child the same chance.
    void draw(const Level& parents, std::size_t children, std::span<G> drawn, Random& random) const {
        std::size_t parent = 0;
        std::size_t passed = 0;
        for (std::size_t i = 0; i < drawn.size(); ++i) {
            const std::size_t child = (i * children + random.below(children)) / drawn.size();
            while (child >= passed + moves_[parent].size()) passed += moves_[parent++].size();
            drawn[i] = after(parents[parent], moves_[parent][child - passed]);
        }
    }

    std::array<Level, 2> positions_;
    std::array<MoveList, widest> moves_;
};

template <Game G>
FullTree estimate_tree(const G& root, int depth, std::uint64_t effort, std::uint64_t seed) {
    const auto plies = static_cast<std::uint64_t>(std::max(1, std::min(depth, root.empties())));
    const std::uint64_t probes = std::max<std::uint64_t>(1, effort / plies);
    const std::uint64_t rounds = (probes - 1) / TreeProbes<G>::widest + 1;
    thread_local TreeProbes<G> team;
    Random random(seed);
    TreeGuess sum;
    for (std::uint64_t round = 1; round <= rounds; ++round) {
        cpu::accelerated([&] { team.descend(root, depth, probes / rounds, random, sum); });
        if (round > 1 || sum.steps > 2 * static_cast<double>(effort)) continue;
        if (const auto nodes = TreeCounter<G>(unbounded, effort).count(root, depth))
            return {static_cast<double>(*nodes), true};
    }
    return {std::round(sum.nodes / static_cast<double>(rounds)), false};
}

}  // namespace

std::optional<int> full_tree_depth(const taikai_work& work) {
    if (work.nodes == 0 || work.playouts != 0) return std::nullopt;
    if ((work.flags & TAIKAI_TO_END) != 0 || work.depth >= to_the_end) return to_the_end;
    return work.depth == 0 ? std::nullopt : std::optional(static_cast<int>(work.depth));
}

std::optional<std::uint64_t> count_full_tree(const Position& position, int depth, std::uint64_t limit) {
    if (const auto nodes = tabled_tree_size(position, depth)) return nodes;
    return position.visit([&]<class G>(const G& root) {
        thread_local std::vector<typename TreeCounter<G>::Subtree> cache(std::size_t{1} << 16);
        // Half the range, so that adding a cached subtree cannot wrap the count.
        return TreeCounter<G>(std::min(limit, unbounded / 2), unbounded, cache).count(root, depth);
    });
}

FullTree estimate_full_tree(const Position& position, int depth, std::uint64_t effort, std::uint64_t seed) {
    if (const auto nodes = tabled_tree_size(position, depth)) return {static_cast<double>(*nodes), true};
    return position.visit([&](const auto& root) { return estimate_tree(root, depth, effort, seed); });
}

FullTree measure_full_tree(const Position& position, int depth) {
    // Estimates first, so as not to count in vain: a rough one, and a careful one unless the tree is clearly small.
    constexpr auto most = static_cast<double>(most_counted_nodes);
    FullTree estimate = estimate_full_tree(position, depth, careful_effort / 32, position.hash());
    if (!estimate.exact && estimate.nodes > most / 2)
        estimate = estimate_full_tree(position, depth, careful_effort, position.hash());
    if (estimate.exact || estimate.nodes > 1.25 * most) return estimate;
    if (const auto nodes = count_full_tree(position, depth, most_counted_nodes))
        return {static_cast<double>(*nodes), true};
    return estimate_full_tree(position, depth, careful_effort, position.hash());
}

}  // namespace taikai

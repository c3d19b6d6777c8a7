#include "tree_size.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <mutex>

#include <taikai/analysis/game_graph.hpp>
#include <taikai/analysis/position_key.hpp>
#include <taikai/base/capped_sum.hpp>
#include <taikai/games/cpu.hpp>
#include <taikai/sdk/random.hpp>

namespace taikai {
namespace {

constexpr std::uint64_t unbounded = std::numeric_limits<std::uint64_t>::max();

// Counting recurses, and a plugin's positions are large.
constexpr int deepest_count = 256;
// Leaves room to add many up.
constexpr double largest_estimate = 1e290;

class TreeTable {
public:
    // Null unless the game is tiny. Every worker makes its own, so it must cost little.
    static const TreeTable* of(const Position& game) {
        constexpr std::size_t most_positions = 20'000;
        if (!game.survey().is_small) return nullptr;
        static std::mutex mutex;
        static std::map<const GameDescription*, std::optional<TreeTable>> tables;
        // Spares a tournament's threads the lock.
        thread_local const decltype(tables)::value_type* latest = nullptr;
        if (latest == nullptr || latest->first != &game.description()) {
            const std::scoped_lock lock(mutex);
            const auto [entry, is_new] = tables.try_emplace(&game.description());
            if (auto graph = is_new ? GameGraph::from(game.start(), most_positions) : std::nullopt)
                entry->second.emplace(std::move(*graph));
            latest = &*entry;
        }
        return latest->second ? &*latest->second : nullptr;
    }

    explicit TreeTable(GameGraph graph)
        : graph_(std::move(graph)),
          depths_(static_cast<std::size_t>(graph_.longest_game()) + 1),
          sizes_(graph_.nodes().size() * depths_, 1) {
        for (std::size_t at = graph_.nodes().size(); at-- > 0;) {
            const GameGraph::Node& node = graph_.nodes()[at];
            for (std::size_t edge = node.first_edge; edge < node.end_edge; ++edge)
                for (std::size_t depth = 1; depth < depths_; ++depth)
                    add_capped(sizes_[at * depths_ + depth], sizes_[graph_.edges()[edge] * depths_ + depth - 1]);
        }
    }

    // Nothing if play cannot reach the position, or if the count has stopped at its cap.
    std::optional<std::uint64_t> size(const Position& position, int depth) const {
        const std::optional<std::size_t> node = graph_.find(position);
        if (!node) return std::nullopt;
        const std::size_t plies = std::min(static_cast<std::size_t>(std::max(depth, 0)), depths_ - 1);
        const std::uint64_t nodes = sizes_[*node * depths_ + plies];
        return nodes < unbounded / 2 ? std::optional(nodes) : std::nullopt;
    }

private:
    GameGraph graph_;
    std::size_t depths_;                // from 0 to the longest game
    std::vector<std::uint64_t> sizes_;  // by node, then by depth
};

// A game that only a repetition ends has no deeper tree than its longest game.
int plies_of(const Position& position, int depth) {
    return depth < to_the_end ? depth : std::max(depth, position.description().max_plies);
}

std::optional<std::uint64_t> tabled_tree_size(const Position& position, int depth) {
    const TreeTable* const table = TreeTable::of(position);
    return table != nullptr ? table->size(position, plies_of(position, depth)) : std::nullopt;
}

// Counts until it has passed `most_nodes` or generated moves `most_steps` times.
template <class G>
class TreeCounter {
public:
    // One cache serves every plugin's game.
    using Identity = std::conditional_t<Game<G>, G, std::pair<const taikai_game_rules*, std::uint64_t>>;

    struct Subtree {
        Identity position;
        int depth = 0;
        std::uint64_t nodes = 0;
    };

    // Transpositions are counted only once if there is a `cache`, whose size must be a power of two.
    TreeCounter(std::uint64_t most_nodes, std::uint64_t most_steps, std::span<Subtree> cache = {})
        : most_nodes_(most_nodes), most_steps_(most_steps), cache_(cache) {}

    std::optional<std::uint64_t> count(const G& root, int depth) {
        shallowest_ = depth - deepest_count;
        const bool finished = depth <= 0 || add_below(root, depth, root.empties());
        return finished && nodes_ <= most_nodes_ ? std::optional(nodes_) : std::nullopt;
    }

private:
    static Identity identity(const G& position) {
        if constexpr (Game<G>) return position;
        else return {&position.game(), position_key(position)};
    }

    bool add_below(const G& position, int depth, int empties) {
        if (nodes_ > most_nodes_ || ++steps_ > most_steps_ || depth < shallowest_) return false;
        const bool worth_keeping = depth >= 3 && empties >= 4 && !cache_.empty();
        Subtree* const known = !worth_keeping ? nullptr : &cache_[position_key(position) & (cache_.size() - 1)];
        if (known != nullptr && known->depth == depth && known->position == identity(position)) {
            nodes_ += known->nodes;
            return true;
        }
        const std::uint64_t before = nodes_;
        const auto moves = position.moves();
        nodes_ += moves.size();
        if (depth == 1) return true;
        Move pass = no_move;
        if constexpr (Game<G>) {
            pass = G::pass;
            if (empties == 1 && !moves.contains(pass)) return true;  // the children are leaves
        }
        for (const Move move : moves)
            if (!add_below(after(position, move), depth - 1, move == pass ? empties : empties - 1)) return false;
        if (known != nullptr) *known = {identity(position), depth, nodes_ - before};
        return true;
    }

    std::uint64_t most_nodes_;
    std::uint64_t most_steps_;
    std::span<Subtree> cache_;
    std::uint64_t nodes_ = 1;
    std::uint64_t steps_ = 0;
    int shallowest_ = 0;
};

struct TreeGuess {
    double nodes = 0;
    double steps = 0;  // the move generations that counting them would take
};

// Knuth's probes, sent down side by side. At each ply they spread evenly over all their children, so one
// that met the end of a game is replaced. Lone probes would rarely reach the late plies of Connect Four,
// where nearly all of its nodes are.
template <class G>
class TreeProbes {
public:
    static constexpr std::size_t widest = 128;

    explicit TreeProbes(const G& any) : positions_{Level(widest, any), Level(widest, any)}, moves_(widest) {}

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
            if (children == 0 || ply + 1 == depth || sum.nodes > largest_estimate) return;
            count = std::min(width, children);
            weight *= static_cast<double>(children) / static_cast<double>(count);
            draw(here, children, std::span(positions_[static_cast<std::size_t>(~ply & 1)]).first(count), random);
        }
    }

private:
    using Level = std::vector<G>;
    using List = decltype(std::declval<G>().moves());

    static std::size_t generate(const G& position, List& moves) {
        return (::new (&moves) List(position.moves()))->size();  // in place: a list is costly to copy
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
    std::vector<List> moves_;
};

template <class G>
FullTree estimate_tree(const G& root, int depth, int plies_left, std::uint64_t effort, std::uint64_t seed) {
    const auto plies = static_cast<std::uint64_t>(std::max(1, std::min(depth, plies_left)));
    const std::uint64_t probes = std::max<std::uint64_t>(1, effort / plies);
    const std::uint64_t rounds = (probes - 1) / TreeProbes<G>::widest + 1;
    thread_local TreeProbes<G> team(root);
    Random random(seed);
    TreeGuess sum;
    for (std::uint64_t round = 1; round <= rounds; ++round) {
        cpu::accelerated([&] { team.descend(root, depth, probes / rounds, random, sum); });
        if (sum.nodes > largest_estimate) return {largest_estimate, false};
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

bool has_tabled_trees(const Position& game) { return TreeTable::of(game) != nullptr; }

std::optional<std::uint64_t> count_full_tree(const Position& position, int depth, std::uint64_t limit) {
    if (const auto nodes = tabled_tree_size(position, depth)) return nodes;
    return position.visit_any([&]<class G>(const G& root) {
        thread_local std::vector<typename TreeCounter<G>::Subtree> cache(std::size_t{1} << 16);
        // Half the range, so that adding a cached subtree cannot wrap the count.
        return TreeCounter<G>(std::min(limit, unbounded / 2), unbounded, cache).count(root, plies_of(position, depth));
    });
}

FullTree estimate_full_tree(const Position& position, int depth, std::uint64_t effort, std::uint64_t seed) {
    if (const auto nodes = tabled_tree_size(position, depth)) return {static_cast<double>(*nodes), true};
    const int plies_left = position.plugin_game() != nullptr ? position.likely_plies_left() : position.empties();
    return position.visit_any(
        [&](const auto& root) { return estimate_tree(root, plies_of(position, depth), plies_left, effort, seed); });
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

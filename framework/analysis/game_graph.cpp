#include "game_graph.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>
#include <unordered_map>

#include <fmt/format.h>

#include <taikai/analysis/position_key.hpp>
#include <taikai/base/error.hpp>
#include <taikai/base/text.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/rules/game_fault.hpp>

namespace taikai {

class GameGraph::Builder {
public:
    Builder(const Position& root, std::size_t most_positions) : root_(root), most_positions_(most_positions) {}

    std::optional<GameGraph> build() {
        if (!root_.visit_any([this](const auto& root) { return explore(root, 0); })) return std::nullopt;
        const std::vector<Index> order = in_layers(breadth_first());
        std::vector<Index> place(order.size());
        for (Index at = 0; at < order.size(); ++at) place[order[at]] = at;

        GameGraph graph;
        graph.root_ = root_;
        graph.longest_game_ = longest_game_;
        graph.node_by_key_.reserve(order.size());
        for (const auto& [key, node] : node_of_) graph.node_by_key_.emplace_back(key, place[node]);
        node_of_ = {};
        std::ranges::sort(graph.node_by_key_);
        graph.nodes_.reserve(order.size());
        graph.edges_.reserve(edges_.size());
        for (const Index found : order) {
            Node& node = graph.nodes_.emplace_back(nodes_[found]);
            node.parent = place[node.parent];
            node.first_edge = static_cast<Index>(graph.edges_.size());
            for (const Index child : children(found)) graph.edges_.push_back(place[child]);
            node.end_edge = static_cast<Index>(graph.edges_.size());
        }
        return graph;
    }

private:
    std::span<const Index> children(Index node) const {
        return std::span(edges_).subspan(nodes_[node].first_edge, nodes_[node].end_edge - nodes_[node].first_edge);
    }

    // Numbers and solves all that follows, depth first. Returns the position's number, or nothing if it gives up.
    template <class G>
    std::optional<Index> explore(const G& position, int ply) {
        const auto [entry, is_new] = node_of_.try_emplace(position_key(position), static_cast<Index>(nodes_.size()));
        const Index index = entry->second;
        if (!is_new) return is_solved_[index] ? std::optional(index) : std::nullopt;
        if (nodes_.size() == most_positions_ || ply > longest_small_game) return std::nullopt;

        const auto moves = position.moves();
        Node node{.first_edge = static_cast<Index>(edges_.size()),
                  .end_edge = static_cast<Index>(edges_.size() + moves.size()),
                  .side = static_cast<std::uint8_t>(position.side()),
                  .must_pass = moves.contains(root_.description().pass)};
        nodes_.emplace_back();
        is_solved_.push_back(false);
        edges_.resize(node.end_edge);
        moves_.insert(moves_.end(), moves.begin(), moves.end());
        int value = moves.empty() ? position.final_score() : -TAIKAI_MAX_SCORE;
        if (moves.empty()) node.outcome = outcome_of(node.side, value);
        for (std::size_t i = 0; i < moves.size(); ++i) {
            const std::optional<Index> child = explore(after(position, moves[i]), ply + 1);
            if (!child) return std::nullopt;
            edges_[node.first_edge + i] = *child;
            const Node& below = nodes_[*child];
            value = std::max(value, below.side == node.side ? int{below.value} : -below.value);
        }
        node.value = static_cast<std::int16_t>(value);
        nodes_[index] = node;
        is_solved_[index] = true;
        children_first_.push_back(index);
        return index;
    }

    // Also gives each node its parent.
    std::vector<Index> breadth_first() {
        std::vector<Index> order{0};
        order.reserve(nodes_.size());
        for (std::size_t at = 0; at < order.size(); ++at) {
            const Node& parent = nodes_[order[at]];
            for (Index edge = parent.first_edge; edge < parent.end_edge; ++edge) {
                Node& child = nodes_[edges_[edge]];
                if (child.move != no_move) continue;
                child.parent = order[at];
                child.move = moves_[edge];
                order.push_back(edges_[edge]);
            }
        }
        return order;
    }

    // By the longest line to each node, since lines of different lengths may meet.
    std::vector<Index> in_layers(std::vector<Index> order) {
        std::vector<int> layer(nodes_.size());
        for (std::size_t at = children_first_.size(); at-- > 0;) {
            const Index node = children_first_[at];
            for (const Index child : children(node)) layer[child] = std::max(layer[child], layer[node] + 1);
        }
        longest_game_ = std::ranges::max(layer);
        std::ranges::stable_sort(order, {}, [&](Index node) { return layer[node]; });
        return order;
    }

    const Position& root_;
    std::size_t most_positions_;
    std::unordered_map<std::uint64_t, Index> node_of_;
    std::vector<Node> nodes_;
    std::vector<bool> is_solved_;
    std::vector<Index> children_first_;
    std::vector<Index> edges_;
    std::vector<Move> moves_;  // by edge
    int longest_game_ = 0;
};

std::optional<GameGraph> GameGraph::from(const Position& root, std::size_t most) { return Builder(root, most).build(); }

const GameGraph& GameGraph::of(const Position& game) {
    static std::mutex mutex;
    static std::map<const GameDescription*, GameGraph> graphs;
    const std::scoped_lock lock(mutex);
    if (const auto known = graphs.find(&game.description()); known != graphs.end()) return known->second;
    std::optional<GameGraph> graph = from(game.start());
    if (!graph) throw GameFault(game.game(), "has more positions than when it was loaded; keep all state in them");
    return graphs.emplace(&game.description(), std::move(*graph)).first->second;
}

std::optional<std::size_t> GameGraph::find(const Position& position) const {
    const std::uint64_t key = position.visit_any([](const auto& concrete) { return position_key(concrete); });
    const auto found = std::ranges::lower_bound(node_by_key_, std::pair(key, Index{0}));
    if (found == node_by_key_.end() || found->first != key) return std::nullopt;
    return found->second;
}

Line GameGraph::line(std::size_t node) const {
    Line line(root_);
    for (; node != 0; node = nodes_[node].parent) line.moves.push_back(nodes_[node].move);
    std::ranges::reverse(line.moves);
    for (const Move move : line.moves) line.position.play(move);
    return line;
}

std::string why_not_small(const Position& game) {
    if (game.description().repetitions != 0)
        return "cannot be enumerated: it can end by repetition, so a position's value depends on the way there";
    return fmt::format("is too large to enumerate: it has more than {} positions, or games of more than {} plies",
                       with_commas(most_positions_of_small_game), longest_small_game);
}

namespace {

std::optional<int> solved_value(const Position& position) {
    if (position.is_over()) return position.final_score();
    if (!position.survey().is_small) return std::nullopt;
    const GameGraph& whole = GameGraph::of(position);
    if (const auto node = whole.find(position)) return whole.nodes()[*node].value;
    // Whoever asks about a board off the beaten path goes on to ask about what follows it.
    thread_local std::optional<GameGraph> aside;
    thread_local Position aside_root;
    const bool is_same_game = aside && &aside_root.description() == &position.description();
    if (const auto node = is_same_game ? aside->find(position) : std::nullopt) return aside->nodes()[*node].value;
    if (aside || aside_root != position) aside = GameGraph::from(position);
    aside_root = position;
    return aside ? std::optional<int>(aside->nodes().front().value) : std::nullopt;
}

}  // namespace

bool has_perfect_values(const Position& position) { return position.survey().is_small && solved_value(position); }

int perfect_value(const Position& position) {
    if (const std::optional<int> value = solved_value(position)) return *value;
    throw InputError("", "too many positions follow \"" + position_text(position) + "\" to list them all");
}

std::vector<int> perfect_move_values(const Position& position) {
    std::vector<int> values;
    for (const Move move : position.moves()) {
        const Position next = position.after(move);
        values.push_back(value_for_side(position.side(), next, perfect_value(next)));
    }
    return values;
}

int as_final_score(const Position& game, double score) {
    const double most = game.max_score();
    return static_cast<int>(std::lround(std::clamp(score, -most, most)));
}

}  // namespace taikai

// The distinct positions that a traced search met, with the moves between them and their full trees' sizes.
#pragma once

#include <map>
#include <unordered_map>

#include <taikai/games/position.hpp>

namespace taikai::lab {

class TraceTree {
public:
    using Id = std::int32_t;
    struct Node {
        std::int32_t first_edge = 0;
        std::int32_t edge_count = 0;  // 0 until it is expanded
        std::int32_t side = 0;
        std::int32_t outcome = 0;
    };
    struct Edge {
        Id child = 0;
        std::int32_t move = 0;
        std::int32_t named_move = 0;
    };
    // A move as the page shows it. Its number would not do, since name and path may depend on the position.
    struct NamedMove {
        std::string name;
        std::vector<int> path;

        auto operator<=>(const NamedMove&) const = default;
    };
    static constexpr Id root = 0;

    explicit TraceTree(const Position& start) { add(start); }

    // Valid until the next call.
    std::span<const Edge> expand(Id id);
    // Decides whether sizes under a search of this depth are counted or estimated.
    void plan_sizes(int root_depth);
    // The nodes that plain minimax visits from here.
    double full_tree(Id id, int depth);
    // The same, as one more than the sum over its children, so that estimates add up as counts do.
    double full_tree_by_children(Id id, int depth);
    bool exact() const { return exact_; }

    const std::vector<Node>& nodes() const { return nodes_; }
    const std::vector<Edge>& edges() const { return edges_; }
    const std::map<NamedMove, std::int32_t>& named_moves() const { return named_moves_; }
    std::string boards() const;

private:
    struct Hash {
        std::size_t operator()(const Position& position) const { return position.hash(); }
    };
    static std::uint64_t size_key(Id id, int depth);
    Id add(const Position& position);
    std::int32_t name_move(const Position& position, Move move);

    std::vector<Position> positions_;
    std::vector<Node> nodes_;
    std::vector<Edge> edges_;
    std::map<NamedMove, std::int32_t> named_moves_;
    std::unordered_map<Position, Id, Hash> ids_;
    std::unordered_map<std::uint64_t, double> sizes_;
    bool exact_ = true;
};

}  // namespace taikai::lab

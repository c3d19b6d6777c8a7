// The tree that a traced Monte Carlo search grows. Unlike in trace_tree.hpp, each path to a position has its own node.
#pragma once

#include <map>

#include <nlohmann/json_fwd.hpp>

#include <taikai/players/question.hpp>

namespace taikai::lab {

class MctsTree {
public:
    using Id = std::int32_t;
    static constexpr Id root = 0;

    explicit MctsTree(const Question& question);

    // Adds it if it is new. Nothing if the move is illegal.
    std::optional<Id> child(Id parent, Move move);
    // Returns whether this is the first time.
    bool enter(Id id) { return !std::exchange(nodes_[static_cast<std::size_t>(id)].is_entered, true); }

    std::size_t size() const { return nodes_.size(); }
    // A list, by id, of each node's parent, move, board and so on.
    nlohmann::json describe() const;

private:
    struct Node {
        Position position;
        Id parent = -1;
        Move move = no_move;
        Outcome outcome = Outcome::ongoing;  // a repetition may decide it while `position` could go on
        bool is_entered = false;
    };

    const Node& at(Id id) const { return nodes_[static_cast<std::size_t>(id)]; }
    Line line_to(Id id) const;

    Line to_root_;
    std::vector<Node> nodes_;
    std::map<std::pair<Id, Move>, Id> children_;
};

}  // namespace taikai::lab

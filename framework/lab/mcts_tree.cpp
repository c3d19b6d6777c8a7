#include <algorithm>

#include <nlohmann/json.hpp>

#include <taikai/games/notation.hpp>
#include <taikai/lab/mcts_tree.hpp>

namespace taikai::lab {

MctsTree::MctsTree(const Question& question) : to_root_(question.start.value_or(question.position)) {
    if (question.start) to_root_.moves = question.history;
    nodes_.push_back({.position = question.position, .is_entered = true});
}

Line MctsTree::line_to(Id id) const {
    Line line = to_root_;
    line.position = at(id).position;
    for (; id != root; id = at(id).parent) line.moves.push_back(at(id).move);
    std::reverse(line.moves.begin() + std::ssize(to_root_.moves), line.moves.end());
    return line;
}

std::optional<MctsTree::Id> MctsTree::child(Id parent, Move move) {
    if (const auto known = children_.find({parent, move}); known != children_.end()) return known->second;
    if (!at(parent).position.is_legal(move)) return std::nullopt;
    Line line = line_to(parent);
    line.play(move);
    const auto id = static_cast<Id>(nodes_.size());
    nodes_.push_back({at(parent).position.after(move), parent, move, line.position.outcome()});
    children_.emplace(std::pair(parent, move), id);
    return id;
}

nlohmann::json MctsTree::describe() const {
    nlohmann::json list = nlohmann::json::array();
    for (const Node& node : nodes_) {
        const bool is_root = node.parent < 0;
        const bool is_over = node.outcome != Outcome::ongoing;
        list.push_back({{"parent", node.parent},
                        {"name", is_root ? "" : at(node.parent).position.legal_move_text(node.move)},
                        {"path", is_root ? std::vector<int>() : at(node.parent).position.move_path(node.move)},
                        {"board", board_text(node.position)},
                        {"side", node.position.side()},
                        {"moves", node.position.moves().size()},
                        {"over", is_over},
                        {"repeats", is_over && !node.position.is_over()}});
    }
    return list;
}

}  // namespace taikai::lab

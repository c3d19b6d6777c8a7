#include "search_tree.hpp"

#include <algorithm>
#include <cmath>
#include <queue>

#include <taikai/analysis/game_graph.hpp>
#include <taikai/analysis/tree_size.hpp>

namespace taikai {
namespace {

using TreeNodes = std::vector<TreeNode>;

double for_first_player(const Position& position, double value) { return position.side() == 0 ? value : 0 - value; }

// It follows lines, since a repetition may end the game.
TreeNodes expand_tree(const Line& root, int depth) {
    TreeNodes nodes{{.position = root.position}};
    std::queue<Line> lines({root});
    for (std::size_t at = 0; at < nodes.size() && nodes[at].ply < depth; ++at, lines.pop()) {
        const Line& line = lines.front();
        for (const Move move : line.position.moves()) {
            Line& next = lines.emplace(line);
            next.play(move);
            nodes[at].children.push_back(nodes.size());
            nodes.push_back({next.position, move, nodes[at].ply + 1});
            nodes.back().move_name = line.position.legal_move_text(move);
        }
    }
    return nodes;
}

// For the side to move. The children's values must be set.
std::optional<double> proven_value(const TreeNodes& nodes, const TreeNode& node, bool is_listed) {
    if (node.position.is_over()) return node.position.final_score();
    if (is_listed) return perfect_value(node.position);
    std::optional<double> best;
    bool all_known = true;
    for (const std::size_t child : node.children) {
        if (nodes[child].value)
            best = std::max(best, std::optional(for_first_player(node.position, *nodes[child].value)));
        else all_known = false;
    }
    return all_known || best == node.position.max_score() ? best : std::nullopt;
}

TreeShortcut shortcut_of(const taikai_step& step) {
    if ((step.flags & TAIKAI_STEP_REDUCED) == 0) return TreeShortcut::none;
    return (step.flags & TAIKAI_STEP_GUESSED) != 0 ? TreeShortcut::probe : TreeShortcut::reduced;
}

// Follows a trace through the top of the tree. It trusts nothing that the steps say.
class TreeRecorder {
public:
    TreeRecorder(Line root, int depth) : root_(std::move(root)), depth_(depth) {}

    void take(const taikai_step& step) {
        if (step.ply > static_cast<std::uint32_t>(depth_)) return;
        if (step.phase == TAIKAI_STEP_ENTER) enter(step);
        else if (step.phase == TAIKAI_STEP_DONE && step.ply < path_.size()) leave(step);
    }

    // Empty if the trace never entered the root.
    TreeNodes finish() {
        TreeNodes& nodes = round_done_ || finished_.empty() ? current_ : finished_;
        for (TreeNode& node : nodes)
            std::ranges::stable_sort(node.children, {}, [&](std::size_t child) { return nodes[child].pruned; });
        return std::move(nodes);
    }

private:
    struct Visit {
        std::size_t node;
        double alpha;
        double beta;
    };

    void start_round(int plies) {
        if (current_.empty() || plies != round_plies_) {
            if (round_done_) finished_ = std::move(current_);
            current_ = expand_tree(root_, plies < 0 ? depth_ : std::min(depth_, plies));
            for (TreeNode& node : current_) node.pruned = true;
            round_plies_ = plies;
        }
        round_done_ = false;
    }

    void enter(const taikai_step& step) {
        if (step.ply > path_.size()) return;
        path_.resize(step.ply);
        if (step.ply == 0) start_round(step.depth);
        const std::optional<std::size_t> node = step.ply == 0 ? 0 : enter_child(step.move);
        if (!node) return;
        // What searches of different depths have found does not add up.
        if (shortcut_of(step) != current_[*node].shortcut) forget_visits(*node);
        current_[*node].shortcut = shortcut_of(step);
        current_[*node].pruned = false;
        path_.push_back({*node, step.alpha, step.beta});
    }

    void forget_visits(std::size_t at) {
        TreeNode& node = current_[at];
        if (node.pruned) return;
        node.pruned = true;
        node.value.reset();
        node.cutoff = false;
        node.table_hit = false;
        node.shortcut = TreeShortcut::none;
        for (const std::size_t child : node.children) forget_visits(child);
    }

    // It keeps the children in the order of their first visits.
    std::optional<std::size_t> enter_child(Move move) {
        std::vector<std::size_t>& children = current_[path_.back().node].children;
        const auto found = std::ranges::find(children, move, [&](std::size_t child) { return current_[child].move; });
        if (found == children.end()) return std::nullopt;
        const std::size_t child = *found;
        const auto unseen = std::find_if(children.begin(), found, [&](std::size_t i) { return current_[i].pruned; });
        std::rotate(unseen, found, found + 1);
        return child;
    }

    void leave(const taikai_step& step) {
        const Visit visit = path_[step.ply];
        path_.resize(step.ply);
        round_done_ = step.ply == 0;
        if (!std::isfinite(step.value)) return;
        TreeNode& node = current_[visit.node];
        const bool failed_high = step.value >= visit.beta;
        ValueBound bound = failed_high == (node.position.side() == 0) ? ValueBound::at_least : ValueBound::at_most;
        if ((step.flags & TAIKAI_STEP_LEAF) != 0 || (!failed_high && step.value > visit.alpha))
            bound = ValueBound::exact;
        // Two visits that bound the same value from both sides have found it.
        const double value = for_first_player(node.position, step.value);
        node.bound = node.value == value && node.bound != bound ? ValueBound::exact : bound;
        node.value = value;
        node.cutoff = (step.flags & TAIKAI_STEP_CUTOFF) != 0;
        node.table_hit = (step.flags & TAIKAI_STEP_TABLE_HIT) != 0;
    }

    Line root_;
    int depth_;
    TreeNodes current_;
    TreeNodes finished_;
    int round_plies_ = 0;
    bool round_done_ = false;
    std::vector<Visit> path_;
};

void add_root_scores(RemotePlayer& player, const Question& question, TreeNodes& nodes) {
    const auto scores = player.ask(question.wanting(Wanted::scores)).numbers;
    for (std::size_t i = 0; scores && i < nodes[0].children.size(); ++i)
        if (std::isfinite((*scores)[i]))
            nodes[nodes[0].children[i]].value = for_first_player(question.position, (*scores)[i]);
}

SearchTree record_search(RemotePlayer& player, const Line& line, int depth, std::uint64_t seed) {
    Question question = fresh_question(player, line, seed);
    question.deepest_step = static_cast<std::uint32_t>(depth);
    TreeRecorder recorder(line, depth);
    Answer answer = player.ask(question.wanting(Wanted::trace), [&](const taikai_step& step) {
        recorder.take(step);
        return true;
    });
    SearchTree tree{.nodes = recorder.finish(), .values = SearchTree::Values::traced};
    if (tree.nodes.empty()) {
        tree = {.nodes = expand_tree(line, depth), .values = SearchTree::Values::scores};
        add_root_scores(player, question, tree.nodes);
    }
    if (answer.move == no_move) answer = player.ask(question);
    tree.searched_nodes = answer.work.nodes;
    for (const std::size_t child : tree.nodes[0].children)
        tree.nodes[child].chosen = tree.nodes[child].move == answer.move;
    return tree;
}

}  // namespace

int deepest_tree(const Position& root, std::uint64_t most_nodes) {
    for (int depth = 1; depth < to_the_end; ++depth)
        if (count_full_tree(root, depth, most_nodes).value_or(most_nodes + 1) > most_nodes) return depth - 1;
    return to_the_end;
}

SearchTree game_tree(const Line& root, int depth) {
    const bool is_listed = has_perfect_values(root.position);
    SearchTree tree{.nodes = expand_tree(root, depth)};
    for (std::size_t at = tree.nodes.size(); at-- > 0;) {
        TreeNode& node = tree.nodes[at];
        if (const auto value = proven_value(tree.nodes, node, is_listed))
            node.value = for_first_player(node.position, *value);
    }
    return tree;
}

SearchTree searched_tree(const Entrant& entrant, const Line& line, int depth, std::uint64_t seed,
                         const PoolOptions& options) {
    SearchTree tree;
    const auto record = [&](RemotePlayer& player) { tree = record_search(player, line, depth, seed); };
    const Unanswered unanswered = run_tasks({{&entrant, record}}, options);
    if (unanswered.interrupted) throw Interrupted();
    if (unanswered.any()) throw std::runtime_error(unanswered.failures.front().text());
    tree.ai = entrant.spec.name;
    return tree;
}

}  // namespace taikai

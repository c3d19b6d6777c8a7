#include <algorithm>
#include <bitset>
#include <cmath>

#include <nlohmann/json.hpp>

#include <taikai/analysis/tree_size.hpp>
#include <taikai/lab/trace.hpp>
#include <taikai/lab/trace_bytes.hpp>
#include <taikai/lab/trace_tree.hpp>

namespace taikai::lab {
namespace {

float residue_of(double number) {
    const auto rounded = static_cast<float>(number);
    return std::isfinite(rounded) ? static_cast<float>(number - rounded) : 0;
}

// The budget that ended the search, if one did.
const char* spent_budget(const Budget& budget, const Answer& answer, bool has_open_nodes) {
    if (budget.nodes > 0 && answer.work.nodes >= budget.nodes) return "nodes";
    // Time may also run out between two rounds. A search keeps up to a tenth of it back, to hand over its move.
    const bool is_late = answer.seconds * 1e6 >= 0.9 * static_cast<double>(budget.time_us);
    return budget.time_us > 0 && (has_open_nodes || is_late) ? "time" : "";
}

class TraceRecorder {
public:
    TraceRecorder(const Position& start, Clock::time_point deadline)
        : tree_(start),
          deadline_(deadline),
          position_limit_(position_limit(start)),
          can_repeat_(start.description().repetitions != 0) {}

    // False once it has seen enough.
    bool add(const taikai_step& step) {
        if (!limit_.empty() || !error_.empty()) return false;
        if (step.phase == TAIKAI_STEP_ROUND) begin_round(step);
        else if (step.phase == TAIKAI_STEP_ENTER) enter(step);
        else if (path_.empty() || step.phase > TAIKAI_STEP_DONE) error_ = "a step belongs to no node";
        else if (step.phase == TAIKAI_STEP_DONE) leave(step);
        else if (const auto edge = child_of(path_.back(), step.move))
            note(step, path_.back().position, edge->named_move);
        check_limits();
        return limit_.empty() && error_.empty();
    }

    std::string finish(const Question& question, const Answer& answer) {
        const Position& game = question.position;
        const std::string spent = spent_budget(question.budget, answer, !path_.empty());
        // A tiny budget may not last to the first step.
        if (frames_.empty() && !spent.empty()) begin_round({});
        if (frames_.empty() || !error_.empty())
            throw PlayerFault(FaultKind::error,
                              "its trace is malformed: " + (error_.empty() ? "it has no steps" : error_));
        std::vector<std::string> names(tree_.named_moves().size());
        std::vector<std::vector<int>> paths(names.size());
        for (const auto& [move, index] : tree_.named_moves()) {
            names[static_cast<std::size_t>(index)] = move.name;
            paths[static_cast<std::size_t>(index)] = move.path;
        }
        const nlohmann::json about{{"frames", frames_.size()},
                                   {"positions", tree_.nodes().size()},
                                   {"edges", tree_.edges().size()},
                                   {"move_names", names},
                                   {"move_paths", paths},
                                   {"move", game.move_text(answer.move)},
                                   {"depth", answer.work.depth},
                                   {"spent", spent},
                                   {"round_depths", round_depths_},
                                   {"max_score", game.max_score()},
                                   {"has_residues", !residues_.empty()},
                                   {"exact", tree_.exact()},
                                   {"limit", limit_}};
        std::string out = trace_header(about);
        append_bytes(out, frames_);
        append_bytes(out, tree_.nodes());
        append_bytes(out, tree_.edges());
        out += tree_.boards();
        append_bytes(out, residues_);
        return out;
    }

private:
    struct OpenNode {
        TraceTree::Id position = 0;
        double start = 0;                    // the part of the full tree that lies before it
        double covered = 0;                  // the same, up to the end of its last finished child
        std::bitset<TAIKAI_MAX_MOVES> seen;  // its edges that have been searched
        bool is_repeat = false;              // it lies in a subtree that was searched before
    };

    struct Child {
        std::size_t edge = 0;  // among its parent's
        TraceTree::Id position = 0;
        std::int32_t named_move = -1;
    };

    void begin_round(const taikai_step& step) {
        const int depth = step.depth < 0 ? to_the_end : std::min(step.depth, to_the_end);
        const bool new_count = frames_.empty() || depth != depth_;
        if (new_count) {
            total_ = 0;
            tree_.plan_sizes(depth_ = depth);
        }
        path_.clear();
        round_depths_.push_back(step.depth);
        note(step, TraceTree::root);
        frames_.back().phase = TAIKAI_STEP_ROUND;
        frames_.back().flags = new_count ? new_count_flag : 0;
    }

    std::optional<Child> child_of(const OpenNode& node, Move move) {
        const auto edges = tree_.expand(node.position);
        const auto edge = std::ranges::find(edges, move, &TraceTree::Edge::move);
        if (edge != edges.end())
            return Child{static_cast<std::size_t>(edge - edges.begin()), edge->child, edge->named_move};
        error_ = "it searched move number " + std::to_string(move) + " where that is illegal";
        return std::nullopt;
    }

    void enter(const taikai_step& step) {
        OpenNode node;
        std::int32_t named_move = -1;
        if (path_.empty()) {
            if (frames_.empty() || frames_.back().phase != TAIKAI_STEP_ROUND) begin_round(step);
        } else {
            OpenNode& parent = path_.back();
            const std::optional<Child> child = child_of(parent, step.move);
            if (!child) return;
            named_move = child->named_move;
            node.position = child->position;
            node.start = parent.covered;
            node.is_repeat = parent.is_repeat || parent.seen.test(child->edge);
            parent.seen.set(child->edge);
        }
        node.covered = node.start + 1;
        if (!node.is_repeat && depth_left() >= 0) total_ = std::max(total_, node.covered);
        path_.push_back(node);
        note(step, node.position, named_move);
    }

    void leave(const taikai_step& step) {
        const OpenNode node = path_.back();
        path_.pop_back();
        if (!node.is_repeat && depth_left() >= 0) {
            const double end = node.start + tree_.full_tree_by_children(node.position, depth_left());
            total_ = std::max(total_, end);
            if (!path_.empty()) path_.back().covered = end;
        }
        note(step, node.position);
        // Nothing else makes a leaf of an unfinished position above the depth limit.
        const bool is_unfinished = tree_.nodes()[static_cast<std::size_t>(node.position)].outcome == TAIKAI_ONGOING;
        if (can_repeat_ && (step.flags & TAIKAI_STEP_LEAF) != 0 && is_unfinished && depth_left() > 0 && step.depth != 0)
            frames_.back().flags |= repetition_flag;
    }

    // Of a child of the last open node. It is negative where a search goes beyond its depth.
    int depth_left() const { return depth_ - static_cast<int>(path_.size()); }

    void note(const taikai_step& step, TraceTree::Id position, std::int32_t named_move = -1) {
        const bool maximizes = tree_.nodes()[static_cast<std::size_t>(position)].side == 0;
        const double alpha = maximizes ? step.alpha : -step.beta;
        const double beta = maximizes ? step.beta : -step.alpha;
        const double value = maximizes ? step.value : -step.value;
        const TraceResidue lost{residue_of(alpha), residue_of(beta), residue_of(value)};
        if (!residues_.empty() || lost.alpha != 0 || lost.beta != 0 || lost.value != 0) {
            residues_.resize(frames_.size());
            residues_.push_back(lost);
        }
        frames_.push_back({.total = total_,
                           .alpha = static_cast<float>(alpha),
                           .beta = static_cast<float>(beta),
                           .value = static_cast<float>(value),
                           .move = static_cast<std::int16_t>(named_move),
                           .phase = static_cast<std::uint8_t>(step.phase),
                           .flags = static_cast<std::uint8_t>(step.flags & (repetition_flag - 1U))});
    }

    void check_limits() {
        const bool is_full = frames_.size() >= most_frames || tree_.nodes().size() >= position_limit_ ||
                             tree_.named_moves().size() >= most_named_moves;
        if (is_full) limit_ = "size";
        else if (frames_.size() % 16 == 0 && Clock::now() > deadline_) limit_ = "time";
    }

    TraceTree tree_;
    Clock::time_point deadline_;
    std::size_t position_limit_;
    bool can_repeat_;
    std::vector<TraceFrame> frames_;
    std::vector<TraceResidue> residues_;  // none while floats hold every number
    std::vector<std::int32_t> round_depths_;
    std::vector<OpenNode> path_;
    int depth_ = 0;
    double total_ = 0;
    std::string limit_;  // which one ended the recording
    std::string error_;
};

}  // namespace

std::optional<std::string> record_trace(RemotePlayer& player, const Question& question, Clock::time_point deadline) {
    TraceRecorder recorder(question.position, deadline);
    const Answer answer =
        player.ask(question.wanting(Wanted::trace), [&](const taikai_step& step) { return recorder.add(step); });
    if (answer.move == no_move) return std::nullopt;
    return recorder.finish(question, answer);
}

}  // namespace taikai::lab

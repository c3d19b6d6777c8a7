#include <bit>
#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <taikai/lab/mcts_trace.hpp>
#include <taikai/lab/mcts_tree.hpp>
#include <taikai/lab/trace.hpp>
#include <taikai/lab/trace_bytes.hpp>

namespace taikai::lab {
namespace {

// It trusts nothing that the steps say.
class MctsRecorder {
public:
    MctsRecorder(const Question& question, Clock::time_point deadline)
        : tree_(question),
          deadline_(deadline),
          node_limit_(std::min(most_mcts_nodes, position_limit(question.position))) {}

    // False once it has seen enough.
    bool add(const taikai_mcts_step& step) {
        if (step.kind != TAIKAI_MCTS_SPENT && limit_.empty()) check_limits(step);
        if (!limit_.empty() || !error_.empty()) return false;
        if (step.kind == TAIKAI_MCTS_WEIGH || step.kind == TAIKAI_MCTS_DESCEND) go_down(step);
        else if (step.kind == TAIKAI_MCTS_RESULT) take_result(step);
        else if (step.kind == TAIKAI_MCTS_UPDATE) update(step);
        else if (step.kind == TAIKAI_MCTS_SPENT) is_spent_ = true;
        else error_ = "a step is of the unknown kind " + std::to_string(step.kind);
        return limit_.empty() && error_.empty();
    }

    std::string finish(const Question& question, const Answer& answer) {
        if (!error_.empty()) throw PlayerFault(FaultKind::error, "its trace is malformed: " + error_);
        nlohmann::json about{{"kind", "playouts"}, {"limit", limit_}};
        // Past a limit the AI went on unseen and was then stopped, so its answer belongs to no frame.
        if (limit_.empty()) {
            const bool is_out_of_nodes = question.budget.nodes > 0 && answer.work.nodes >= question.budget.nodes;
            frames_.push_back({.node = tree_.child(MctsTree::root, answer.move).value(), .phase = MctsPhase::end});
            about["visited"] = answer.work.nodes;
            about["spent"] = !is_spent_ ? "" : is_out_of_nodes ? "nodes" : "time";
        }
        about["frames"] = frames_.size();
        about["terms"] = terms_.size();
        about["tallies"] = tallies_.size();
        about["nodes"] = tree_.describe();
        std::string out = trace_header(std::move(about));
        append_bytes(out, frames_);
        append_bytes(out, terms_);
        append_bytes(out, tallies_);
        return out;
    }

private:
    // The recording ends between two iterations, unless one of them never does.
    void check_limits(const taikai_mcts_step& step) {
        const std::size_t slack = has_result_ && step.kind != TAIKAI_MCTS_UPDATE ? 1 : 2;
        const std::size_t rows = frames_.size() + terms_.size() + tallies_.size();
        if (tree_.size() >= slack * node_limit_ || rows >= slack * most_mcts_rows) limit_ = "size";
        else if (slack == 1 && Clock::now() > deadline_) limit_ = "time";
    }

    void begin_iteration_if_due() {
        if (std::exchange(has_result_, false)) path_ = {MctsTree::root};
    }

    void go_down(const taikai_mcts_step& step) {
        begin_iteration_if_due();
        const std::optional<MctsTree::Id> child = tree_.child(path_.back(), step.move);
        if (!child) error_ = "it searched move number " + std::to_string(step.move) + " where that is illegal";
        else if (step.kind == TAIKAI_MCTS_WEIGH) weigh(*child, step);
        else descend(*child, step);
    }

    void weigh(MctsTree::Id child, const taikai_mcts_step& step) {
        if (std::isnan(step.bonus) || std::isnan(step.sum)) error_ = "a move's bonus or sum is not a number";
        terms_.push_back({child, points(step), static_cast<float>(step.bonus), static_cast<float>(step.sum)});
    }

    void descend(MctsTree::Id child, const taikai_mcts_step& step) {
        const auto weighed = static_cast<std::uint32_t>(terms_.size());
        frames_.push_back({.node = child,
                           .first_row = used_terms_,
                           .row_count = weighed - used_terms_,
                           .value = static_cast<float>(step.exploration),
                           .phase = tree_.enter(child) ? MctsPhase::expand : MctsPhase::select,
                           .flags = static_cast<std::uint8_t>(step.flags & TAIKAI_MCTS_UCB1)});
        used_terms_ = weighed;
        path_.push_back(child);
    }

    void take_result(const taikai_mcts_step& step) {
        begin_iteration_if_due();
        has_result_ = true;
        used_terms_ = static_cast<std::uint32_t>(terms_.size());
        frames_.push_back({.node = path_.back(),
                           .value = points(step),
                           .phase = MctsPhase::play_out,
                           .flags = static_cast<std::uint8_t>(step.flags & TAIKAI_MCTS_KNOWN)});
    }

    void update(const taikai_mcts_step& step) {
        constexpr std::uint32_t proofs = TAIKAI_MCTS_PROVEN_WIN | TAIKAI_MCTS_PROVEN_DRAW | TAIKAI_MCTS_PROVEN_LOSS;
        if (!has_result_) error_ = "it updated a node before the iteration's result";
        else if (step.ply >= path_.size()) error_ = "it updated ply " + std::to_string(step.ply) + ", beyond its path";
        else if (std::popcount(step.flags & proofs) > 1) error_ = "it proved two results for one node";
        if (!error_.empty()) return;
        if (frames_.back().phase == MctsPhase::play_out) {
            MctsFrame frame = frames_.back();
            frame.phase = MctsPhase::propagate;
            frame.first_row = static_cast<std::uint32_t>(tallies_.size());
            frames_.push_back(frame);
        }
        ++frames_.back().row_count;
        tallies_.push_back({path_[step.ply], step.visits, points(step), step.flags & proofs});
    }

    float points(const taikai_mcts_step& step) {
        const bool is_in_range = step.value >= 0 && step.value <= 1;  // false for NaN too
        if (!is_in_range)
            error_ = fmt::format("a result or mean is {}, but points run from 0 for a loss to 1 for a win", step.value);
        return static_cast<float>(step.value);
    }

    MctsTree tree_;
    Clock::time_point deadline_;
    std::size_t node_limit_;
    std::vector<MctsFrame> frames_{MctsFrame{}};
    std::vector<MctsTerms> terms_;
    std::vector<MctsTally> tallies_;
    std::vector<MctsTree::Id> path_{MctsTree::root};
    std::uint32_t used_terms_ = 0;  // those after them await their frame
    bool has_result_ = false;       // of the latest iteration
    bool is_spent_ = false;
    std::string limit_;  // which one ended the recording
    std::string error_;
};

}  // namespace

std::optional<std::string> record_mcts_trace(RemotePlayer& player, const Question& question,
                                             Clock::time_point deadline) {
    MctsRecorder recorder(question, deadline);
    const auto on_step = [&](const taikai_mcts_step& step) { return recorder.add(step); };
    const Answer answer = player.ask(question.wanting(Wanted::mcts_trace), {}, on_step);
    if (answer.move == no_move) return std::nullopt;
    return recorder.finish(question, answer);
}

}  // namespace taikai::lab

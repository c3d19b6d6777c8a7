#include "inquiry.hpp"

#include <algorithm>
#include <map>

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>

#include <taikai/games/notation.hpp>
#include <taikai/process/job.hpp>
#include <taikai/process/machine.hpp>
#include <taikai/process/signals.hpp>

#include "desk_watch.hpp"

namespace taikai {
namespace {

struct TaskEnd {
    enum class Kind : std::uint8_t { result, fault, skipped };
    Kind kind = Kind::skipped;
    std::size_t task = 0;
    std::string text;  // the result, or the fault's cause
    FaultKind fault = FaultKind::error;
    Position position;
    TAIKAI_FIELDS(kind, task, text, fault, position)
};

// Counts faults by name, so that an AI entered at eight depths is not waited for eight times.
class Strikes {
public:
    explicit Strikes(std::span<const Entrant> entrants) {
        for (const Entrant& entrant : entrants) counts_[entrant.spec.name] = 0;
    }
    void add(const std::string& ai, FaultKind kind) { counts_.at(ai) += kind == FaultKind::timeout ? most : 1; }
    bool is_out(const std::string& ai) const { return counts_.at(ai) >= most; }

private:
    static constexpr int most = 3;
    std::map<std::string, std::atomic<int>> counts_;
};

class InquiryRun {
public:
    InquiryRun(const Inquiry& inquiry, const InquiryOptions& options)
        : inquiry_(inquiry), options_(options), strikes_(inquiry.entrants), ended_(inquiry.entrant_of.size()) {}

    Shortfall finish() {
        while (ended_count_ < ended_.size() && !must_stop()) {
            std::vector<std::size_t> open;
            for (std::size_t task = 0; task < ended_.size(); ++task)
                if (!ended_[task]) open.push_back(task);
            // Any thread may have caused a crash, so the tasks that were under way run again, each alone.
            for (const std::size_t suspect : run_together(open))
                if (!must_stop()) run_together({suspect});
        }
        shortfall_.interrupted = ended_count_ < ended_.size() && interrupted();
        std::ranges::sort(shortfall_.failures, {}, &Failure::task);
        return std::move(shortfall_);
    }

private:
    const Entrant& entrant(std::size_t task) const { return inquiry_.entrants[inquiry_.entrant_of[task]]; }
    bool must_stop() const { return interrupted() || Clock::now() >= options_.deadline; }

    // Returns the tasks that were under way if the job crashed.
    std::vector<std::size_t> run_together(const std::vector<std::size_t>& tasks) {
        DeskWatch watch(inquiry_, std::min(tasks.size(), static_cast<std::size_t>(std::max(options_.threads, 1))));
        std::vector<std::size_t> suspects;
        try {
            Job job([&](JobLink& link) { serve(tasks, watch.states(), link); });
            follow(job, watch, ended_count_ + tasks.size());
        } catch (const JobFailed& crash) {
            if (interrupted()) return {};
            for (const DeskState& desk : watch.states())
                if (desk.task < ended_.size() && !ended_[desk.task]) suspects.push_back(desk.task);
            if (tasks.size() > 1 && suspects.empty()) throw;
            if (tasks.size() > 1) return suspects;
            fail({tasks[0], entrant(tasks[0]).spec.name, watch.states()[0].position, FaultKind::crash, crash.what()});
        }
        return {};
    }

    void follow(Job& job, DeskWatch& watch, std::size_t goal) {
        constexpr auto tick = std::chrono::milliseconds(100);
        for (auto next_look = Clock::now() + tick; ended_count_ < goal && !must_stop();) {
            if (const auto message = job.receive(next_look)) take(wire::decode<TaskEnd>(*message));
            else if (job.finished()) throw JobFailed("it ended its process", "", false);
            if (Clock::now() < next_look) continue;
            next_look = Clock::now() + tick;
            InquiryProgress progress{.done = ended_count_, .tasks = ended_.size()};
            if (const auto hang = watch.look(progress)) return fail(*hang);
            if (options_.on_progress) options_.on_progress(progress);
        }
    }

    void take(const TaskEnd& end) {
        const std::string& ai = entrant(end.task).spec.name;
        if (end.kind == TaskEnd::Kind::fault) return fail({end.task, ai, end.position, end.fault, end.text});
        if (end.kind == TaskEnd::Kind::result) inquiry_.on_result(end.task, end.text);
        else if (std::ranges::count(shortfall_.given_up, ai) == 0) shortfall_.given_up.push_back(ai);
        close(end.task);
    }

    void fail(const Failure& failure) {
        strikes_.add(failure.ai, failure.kind);
        shortfall_.failures.push_back(failure);
        close(failure.task);
    }

    void close(std::size_t task) {
        ended_count_ += ended_[task] ? 0 : 1;
        ended_[task] = true;
    }

    // The rest runs in the job, on its own copy of this object.
    void serve(const std::vector<std::size_t>& tasks, std::span<DeskState> states, JobLink& link) {
        cap_memory(0, available_memory() / 2);
        const tbb::global_control threads(tbb::global_control::max_allowed_parallelism, states.size());
        const tbb::global_control stack(tbb::global_control::thread_stack_size, ai_stack_size);
        std::deque<Desk> desks;  // they outlive the last task, so that an AI's destructor cannot spoil one
        std::atomic<std::size_t> next = 0;
        tbb::task_arena(static_cast<int>(states.size())).execute([&] {
            tbb::task_group group;
            for (DeskState& state : states) {
                group.run([&, own = &state, desk = &desks.emplace_back(state)] {
                    for (std::size_t i = next++; i < tasks.size(); i = next++)
                        link.send(wire::encode(perform(tasks[i], *desk, *own)));
                });
            }
            group.wait();
        });
    }

    TaskEnd perform(std::size_t task, Desk& desk, DeskState& state) {
        const Entrant& asked = entrant(task);
        if (strikes_.is_out(asked.spec.name)) return {.task = task};
        state.task = task;
        try {
            desk.seat(asked, placement_in(inquiry_, asked));
            return {TaskEnd::Kind::result, task, inquiry_.work(task, desk)};
        } catch (const PlayerFault& fault) {
            desk.dismiss();
            strikes_.add(asked.spec.name, fault.kind);
            return {TaskEnd::Kind::fault, task, fault.what(), fault.kind, state.position};
        }
    }

    const Inquiry& inquiry_;
    const InquiryOptions& options_;
    Strikes strikes_;
    std::vector<bool> ended_;
    std::size_t ended_count_ = 0;
    Shortfall shortfall_;
};

}  // namespace

std::string Failure::text() const {
    constexpr std::array deeds{"made an illegal move", "timed out", "crashed", "failed"};
    return ai + " " + deeds[static_cast<std::size_t>(kind)] + " in position \"" + position_text(position) +
           "\": " + cause + (kind == FaultKind::timeout ? " (--timeout sets the limit)" : "");
}

Shortfall run_inquiry(const Inquiry& inquiry, const InquiryOptions& options) {
    return InquiryRun(inquiry, options).finish();
}

}  // namespace taikai

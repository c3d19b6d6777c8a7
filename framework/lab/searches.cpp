#include <nlohmann/json.hpp>
#include <sys/resource.h>

#include <taikai/base/text.hpp>
#include <taikai/lab/searches.hpp>
#include <taikai/lab/trace.hpp>
#include <taikai/process/job.hpp>
#include <taikai/process/machine.hpp>

namespace taikai::lab {
namespace {

// Engines and sanitizers are left alone: some runtimes reserve far more than they use.
void cap_memory(const Entrant& entrant) {
    if (entrant.is_engine() || entrant.ai.sanitizer.present) return;
    const rlim_t bytes = entrant.spec.limits.memory.value_or(available_memory() / 4);
    const rlimit limit{bytes, bytes};
    setrlimit(RLIMIT_DATA, &limit);
}

Line line_with_a_choice(const Request& request) {
    Line line = request.line();
    line.play_forced_pass();
    if (line.position.is_over()) throw InputError("", "the game is over");
    return line;
}

// Each request meets a new instance, which with one seed for the whole game would repeat its first draw.
std::uint64_t seed_for_move(const Request& request, const Line& line) {
    return mix(mix(request.number("seed").value_or(1)) + line.moves.size()) >> 11;
}

}  // namespace

// A request's hold on its slot. People change their minds faster than an abandoned search would end.
class Searches::Turn {
public:
    Turn(Searches& owner, std::string slot) : owner_(owner), slot_(std::move(slot)) {
        const std::scoped_lock lock(owner_.slots_mutex_);
        if (!slot_.empty()) owner_.slots_[slot_] = this;
    }
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;
    ~Turn() {
        const std::scoped_lock lock(owner_.slots_mutex_);
        if (holds_slot()) owner_.slots_.erase(slot_);
    }

    bool replaced() const {
        const std::scoped_lock lock(owner_.slots_mutex_);
        return !slot_.empty() && !holds_slot();
    }

private:
    bool holds_slot() const {
        const auto holder = owner_.slots_.find(slot_);
        return holder != owner_.slots_.end() && holder->second == this;
    }

    Searches& owner_;
    std::string slot_;
};

std::string Searches::ask(const Request& request, const Line& line, Placement placement, const Task& task) {
    const Entrant entrant = ais_.enter(request, line.position.start());
    const std::uint64_t seed = seed_for_move(request, line);
    const std::string& name = entrant.spec.name;
    const Turn turn(*this, request.text("slot"));
    try {
        Job job([&](JobLink& link) {
            cap_memory(entrant);
            link.step("starting", entrant.spec.limits.start_timeout);
            const std::unique_ptr<Player> player = start_player(entrant, placement);
            link.step("searching", time_limit_);
            player->new_game(seed);
            const std::string answer = task(*player, {.line = line, .limits = entrant.spec.limits});
            link.step("answering", Limits::default_timeout);
            link.send(answer);
        });
        while (!job.finished() && !turn.replaced())
            if (auto answer = job.receive(Clock::now() + std::chrono::milliseconds(50))) return std::move(*answer);
    } catch (const InputError&) {
        throw;
    } catch (const JobFailed& failure) {
        if (!failure.late || failure.step != "searching") throw SearchFailed(name + " failed while " + failure.what());
        throw SearchFailed(name + " did not answer within " + duration_text(time_limit_) +
                           ". Give it less depth or a move time, or start the lab with a longer --search-time");
    } catch (const std::runtime_error& error) {
        throw SearchFailed(name + " failed: " + error.what());
    }
    throw SearchFailed(name + " was stopped, because a newer request took its slot");
}

nlohmann::json Searches::move(const Request& request) {
    const Line line = line_with_a_choice(request);
    const Clock::time_point asked = Clock::now();
    const auto answer =
        wire::decode<Answer>(ask(request, line, Placement::as_entered, [](Player& player, const Question& question) {
            return wire::encode(ask_move(player, question));
        }));
    const std::chrono::duration<double> waited = Clock::now() - asked;
    return {{"move", line.position.move_text(answer.move)},
            {"value", answer.value() ? nlohmann::json(answer.work.value) : nullptr},
            {"nodes", answer.work.nodes},
            {"playouts", answer.work.playouts},
            {"depth", answer.work.depth},
            {"seconds", answer.seconds},
            {"start_seconds", waited.count() - answer.seconds}};
}

nlohmann::json Searches::scores(const Request& request) {
    using Found = std::pair<Numbers, std::optional<std::vector<double>>>;
    const Line line = line_with_a_choice(request);
    const auto [kind, numbers] =
        wire::decode<Found>(ask(request, line, Placement::as_entered, [](Player& player, const Question& question) {
            if (auto scored = ask_numbers(player, Numbers::scores, question))
                return wire::encode(Found{Numbers::scores, scored});
            return wire::encode(Found{Numbers::probabilities, ask_numbers(player, Numbers::probabilities, question)});
        }));
    nlohmann::json by_move = nlohmann::json::object();
    if (!numbers) return {{"kind", "none"}, {"numbers", by_move}};
    const MoveList moves = line.position.moves();
    for (std::size_t i = 0; i < moves.size(); ++i) by_move[line.position.move_text(moves[i])] = numbers->at(i);
    return {{"kind", kind == Numbers::scores ? "scores" : "probabilities"}, {"numbers", by_move}};
}

std::string Searches::trace(const Request& request) {
    const Line line = line_with_a_choice(request);
    std::string recorded = ask(request, line, Placement::this_process, [&](Player& player, const Question& question) {
        // Stopping early leaves time to hand over the part that was recorded.
        return record_trace(player, question, Clock::now() + time_limit_ * 4 / 5).value_or("");
    });
    if (!recorded.empty()) return recorded;
    throw SearchFailed(request.text("ai") +
                       " does not report the steps of a search. minimax, alphabeta, pvs and mtdf do, "
                       "and so does any AI that is built on the SDK's search templates");
}

}  // namespace taikai::lab

#include <algorithm>
#include <thread>

#include <dlfcn.h>
#include <fmt/format.h>

#include <taikai/base/files.hpp>
#include <taikai/cluster/cluster.hpp>
#include <taikai/process/machine.hpp>
#include <taikai/process/signals.hpp>
#include <taikai/rules/loaded_game.hpp>

namespace taikai {
namespace {

// MPI offers nothing to sleep on. Each thread has a task in hand, so this delay idles none of them.
constexpr auto poll_period = std::chrono::milliseconds(2);

// The first byte of a message.
enum class MessageKind : char { briefing, hello, task, event, interrupt, hurry, dismissal, farewell };

struct RankHello {
    std::string version = TAIKAI_VERSION;
    std::optional<std::string> error;
    std::size_t threads = 0;
    std::string config;
    std::string game;
    std::string openings;
    std::vector<std::string> players;  // digests
    TAIKAI_FIELDS(version, error, threads, config, game, openings, players)
};

RankHello hello_for(const Plan& plan, std::size_t threads) {
    RankHello hello{.threads = threads,
                    .config = fmt::format("{} {} {} {}", plan.config().game.game(), plan.config().seed,
                                          plan.config().keep_games, plan.config().records_moves),
                    .game = game_identity(plan.config().game),
                    .openings = plan.openings().digest()};
    for (const PlayerInfo& player : plan.info().players) hello.players.push_back(player.excluded ? "" : player.digest);
    return hello;
}

void check_hello(const Plan& plan, const RankHello& theirs, int rank) {
    const RankHello ours = hello_for(plan, 0);
    const auto refusal = [rank](const std::string& cause) { return InputError(fmt::format("rank {}", rank), cause); };
    if (theirs.version != ours.version)
        throw refusal("it runs Taikai " + theirs.version + ", and rank 0 runs " + ours.version);
    if (theirs.error) throw refusal(*theirs.error);
    if (theirs.config != ours.config || theirs.players.size() != ours.players.size())
        throw refusal("its config differs from rank 0's");
    if (theirs.game != ours.game) throw refusal("its game differs from rank 0's; every rank needs the same plugin");
    if (theirs.openings != ours.openings) throw refusal("its openings differ from rank 0's");
    for (std::size_t player = 0; player < ours.players.size(); ++player) {
        if (theirs.players[player] == ours.players[player]) continue;
        throw refusal(
            fmt::format("its player '{}' differs from rank 0's; every rank needs the same plugin, files and settings",
                        plan.info().players[player].name));
    }
}

Transport::Message await_message(Transport& transport) {
    while (true) {
        if (std::optional<Transport::Message> message = transport.poll()) return std::move(*message);
        throw_if_interrupted();
        std::this_thread::sleep_for(poll_period);
    }
}

MessageKind kind_of(const Transport::Message& message) { return wire::decode<MessageKind>(message.bytes); }

template <class Body>
Body body_of(const Transport::Message& message) {
    return wire::decode<Body>(std::string_view(message.bytes).substr(sizeof(MessageKind)));
}

// Each task goes to the rank with the least to do, so a quicker machine simply gets more of them.
class ClusterPool final : public WorkerPool {
public:
    ClusterPool(Transport& transport, std::unique_ptr<LocalPool> own, const std::vector<std::size_t>& threads)
        : transport_(transport), own_(std::move(own)) {
        for (const std::size_t count : threads) {
            loads_.push_back({count, 0});
            threads_ += count;
        }
    }

    std::size_t threads() const override { return threads_; }
    bool has_room() const override { return tasks_ < tasks_per_thread * threads_; }

    void assign(const Task& task) override {
        const auto idlest = std::ranges::min_element(loads_, {}, [](const Load& load) {
            return static_cast<double>(load.tasks) / static_cast<double>(load.threads);
        });
        ++idlest->tasks;
        ++tasks_;
        if (idlest == loads_.begin()) own_->assign(task);
        else transport_.send(static_cast<int>(idlest - loads_.begin()), wire::encode(MessageKind::task, task));
    }

    std::optional<Event> next_event(Clock::time_point deadline) override {
        do {
            // Our own worker first and without waiting, so that a busy cluster cannot starve it.
            if (std::optional<Event> event = own_->next_event(Clock::now())) return note_ended(0, std::move(*event));
            if (const std::optional<Transport::Message> message = transport_.poll()) {
                if (kind_of(*message) == MessageKind::event) return note_ended(message->from, body_of<Event>(*message));
                request_interrupt();
                return std::nullopt;
            }
            if (std::optional<Event> event = own_->next_event(std::min(deadline, Clock::now() + poll_period)))
                return note_ended(0, std::move(*event));
        } while (Clock::now() < deadline);
        return std::nullopt;
    }

    void hurry() override {
        own_->hurry();
        for (int rank = 1; rank < transport_.ranks(); ++rank) transport_.send(rank, wire::encode(MessageKind::hurry));
    }

private:
    struct Load {
        std::size_t threads;
        std::size_t tasks;
    };

    Event note_ended(int rank, Event event) {
        const auto* lost = std::get_if<LostTasks>(&event);
        const std::size_t ended = lost != nullptr ? lost->tasks.size() : 1;
        loads_[static_cast<std::size_t>(rank)].tasks -= ended;
        tasks_ -= ended;
        return event;
    }

    Transport& transport_;
    std::unique_ptr<LocalPool> own_;
    std::vector<Load> loads_;  // by rank
    std::size_t threads_ = 0;
    std::size_t tasks_ = 0;
};

bool counts_several(const char* variable) { return count_in_variable(variable).value_or(1) > 1; }

bool is_one_of_several_ranks() {
    return counts_several("OMPI_COMM_WORLD_SIZE") || counts_several("PMI_SIZE") ||
           (std::getenv("PMIX_RANK") != nullptr && counts_several("SLURM_STEP_NUM_TASKS"));
}

// Without PMI the tasks of a step cannot find each other, and each would play the whole tournament.
void refuse_unconnected_tasks() {
    if (!counts_several("SLURM_STEP_NUM_TASKS")) return;
    // The step is that of mpirun's own helpers.
    if (std::getenv("OMPI_COMM_WORLD_SIZE") != nullptr) return;
    // Under `srun --pty`, only task 0 has the user's shell.
    if (std::getenv("SLURM_PTY_PORT") != nullptr && !count_in_variable("SLURM_PROCID")) return;
    throw InputError("srun",
                     "it started several tasks without PMI, so each would play the whole tournament.\n"
                     "  For one run on all of them, use `mpirun --bind-to none` or `srun --mpi=pmix`.\n"
                     "  For one run on one machine, use `srun --ntasks=1 --cpus-per-task=N`.\n"
                     "  If each task has a tournament and an --out of its own, unset SLURM_STEP_NUM_TASKS in it");
}

}  // namespace

std::unique_ptr<Cluster> Cluster::join() {
    if (!is_one_of_several_ranks()) {
        refuse_unconnected_tasks();
        return nullptr;
    }
    // Global, because Open MPI's own modules look for its symbols.
    void* module = dlopen((install_prefix() / "lib/taikai/libtaikai-mpi.so").c_str(), RTLD_NOW | RTLD_GLOBAL);
    if (module == nullptr)
        throw std::runtime_error(fmt::format(
            "this Taikai cannot run under MPI ({}); install openmpi-bin and libopenmpi-dev, and build it again",
            dlerror()));
    const auto start = reinterpret_cast<decltype(&taikai_mpi_transport)>(dlsym(module, "taikai_mpi_transport"));
    return std::make_unique<Cluster>(std::unique_ptr<Transport>(start()));
}

Cluster::~Cluster() {
    if (!is_leader() || interrupted()) return;  // after a signal, some ranks may never answer
    try {
        for (int other = 1; other < ranks(); ++other) transport_->send(other, wire::encode(MessageKind::dismissal));
        for (int present = ranks() - 1; present > 0;)
            present -= kind_of(await_message(*transport_)) == MessageKind::farewell ? 1 : 0;
        transport_->finish();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "warning: while dismissing the other ranks: %s\n", error.what());
    }
}

int Cluster::fair_threads() const {
    return std::clamp(shared_cores() / transport_->neighbours(), 1, available_cores());
}

void Cluster::send_briefing(const Briefing& briefing) {
    for (int other = 1; other < ranks(); ++other)
        transport_->send(other, wire::encode(MessageKind::briefing, briefing));
}

std::optional<Cluster::Briefing> Cluster::await_briefing() {
    const Transport::Message message = await_message(*transport_);
    if (kind_of(message) == MessageKind::briefing) return body_of<Briefing>(message);
    leave();
    return std::nullopt;
}

std::unique_ptr<WorkerPool> Cluster::gather(const Plan& plan, std::unique_ptr<LocalPool> own) {
    std::vector<std::size_t> threads(static_cast<std::size_t>(ranks()), own->threads());
    for (int awaited = ranks() - 1; awaited > 0; --awaited) {
        const Transport::Message message = await_message(*transport_);
        if (kind_of(message) == MessageKind::interrupt) throw Interrupted();
        const auto hello = body_of<RankHello>(message);
        check_hello(plan, hello, message.from);
        threads[static_cast<std::size_t>(message.from)] = hello.threads;
    }
    return std::make_unique<ClusterPool>(*transport_, std::move(own), threads);
}

void Cluster::serve(const Plan& plan, LocalPool& pool) {
    transport_->send(0, wire::encode(MessageKind::hello, hello_for(plan, pool.threads())));
    bool told_of_interrupt = false;
    for (Clock::time_point last_calm = Clock::now();;) {
        while (const std::optional<Transport::Message> message = transport_->poll()) {
            if (kind_of(*message) == MessageKind::dismissal) return leave();
            if (kind_of(*message) == MessageKind::hurry) pool.hurry();
            else pool.assign(body_of<Task>(*message));
        }
        if (const std::optional<Event> event = pool.next_event(Clock::now() + poll_period))
            transport_->send(0, wire::encode(MessageKind::event, *event));
        // If only this machine is shut down, rank 0 must still not blame the players that die with it.
        if (interrupted() && !std::exchange(told_of_interrupt, true))
            transport_->send(0, wire::encode(MessageKind::interrupt));
        // A rank that exits ends the whole job, so rank 0 first gets time to store and report.
        if (!interrupted()) last_calm = Clock::now();
        else if (Clock::now() - last_calm > std::chrono::seconds(5)) throw Interrupted();
    }
}

void Cluster::decline(const std::string& error) {
    transport_->send(0, wire::encode(MessageKind::hello, RankHello{.error = error}));
    await_message(*transport_);  // it can only be the dismissal
    leave();
}

void Cluster::leave() {
    transport_->send(0, wire::encode(MessageKind::farewell));
    transport_->finish();
}

}  // namespace taikai

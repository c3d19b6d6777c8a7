// `faulty:how=...` plays like `random` until it misbehaves in the named way.
#include <csignal>
#include <cstdio>
#include <memory>
#include <thread>

#include <fcntl.h>
#include <unistd.h>

#include <taikai/sdk/ai.hpp>

#include "../support/compute.hpp"

namespace {

using taikai::Move;
using taikai::Turn;
using taikai::test::compute_for;

int recurse(int depth) {
    std::array<volatile char, 1000> frame{};
    return depth < 0 ? 0 : recurse(depth + 1) + frame[0];
}

[[noreturn]] void hog_memory() {
    std::vector<std::vector<char>> blocks;
    while (true) blocks.emplace_back(16 << 20, 'x');
}

[[noreturn]] void spin() {
    while (true) std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

// Leaves a process behind that has left our group and session.
void start_daemon() {
    if (fork() != 0) return;
    setsid();
    for (int descriptor = 0; descriptor < 64; ++descriptor) close(descriptor);
    sleep(120);
    _exit(0);
}

void overrun_counters(Turn& turn, std::size_t extra) {
    volatile std::uint64_t* past = std::end(turn.work().counters);
    for (std::size_t i = 0; i < extra; ++i) past[i] = past[i] + 1;
}

int live_instances = 0;

bool has_company() { return __atomic_load_n(&live_instances, __ATOMIC_RELAXED) > 1; }

// As a neighbour's lock would: in company, its first move sleeps its whole clock away. Later moves compute a little.
void be_held_up(const Turn& turn) {
    if (turn.history().size() >= 2) compute_for(std::chrono::milliseconds(10));
    else if (has_company()) std::this_thread::sleep_for(std::chrono::microseconds(turn.raw().clock_us));
}

class Faulty {
public:
    explicit Faulty(const taikai::Params& params)
        : how_(params.text("how")), one_in_(params.integer("one_in")), from_ply_(params.integer("from_ply")) {
        if (how_ == "start_throw") throw std::runtime_error("cannot find my opening book");
        if (how_ == "start_crash") std::abort();
        if (how_ == "start_hang") spin();
        if (how_ == "start_chdir" && chdir("/") != 0) std::abort();
        if (how_ == "needs_file" && access("cup.yaml", R_OK) != 0) throw std::runtime_error("cannot find cup.yaml");
        __atomic_add_fetch(&live_instances, 1, __ATOMIC_RELAXED);
    }
    ~Faulty() { __atomic_sub_fetch(&live_instances, 1, __ATOMIC_RELAXED); }

    void new_game() {
        decided_ = false;
        if (how_ == "slow_new_game") std::this_thread::sleep_for(std::chrono::milliseconds(900));
    }

    Move choose(const auto& /*position*/, Turn& turn) {
        // From a copy of the generator, so that the moves stay those of `random`.
        if (!std::exchange(decided_, true)) doomed_ = taikai::Random(turn.random())() % one_in_ == 0;
        if (doomed_ && turn.history().size() >= from_ply_) {
            if (how_ == "illegal") return 99;
            misbehave(turn);
        }
        return turn.random().pick(turn.legal());
    }

private:
    void misbehave(Turn& turn) const {
        if (how_ == "throw") throw std::runtime_error("lost my way");
        if (how_ == "segfault") std::raise(SIGSEGV);
        if (how_ == "abort") std::abort();
        if (how_ == "exit") std::exit(0);
        if (how_ == "overflow") recurse(0);
        if (how_ == "daemon") start_daemon();
        if (how_ == "hang" || how_ == "daemon") spin();
        if (how_ == "hog") hog_memory();
        if (how_ == "slow") std::this_thread::sleep_for(std::chrono::milliseconds(300));
        if (how_ == "leak_files")
            for (int i = 0; i < 8; ++i) open("/dev/null", O_RDONLY);
        if (how_ == "scribble") std::fill_n(const_cast<Move*>(turn.history().data()), turn.history().size(), 0);
        if (how_ == "overrun") overrun_counters(turn, 1);
        if (how_ == "overrun_far") overrun_counters(turn, 1 << 20);
        if (how_ == "stray_fork" && turn.history().size() < 2 && fork() == 0)
            execl("no-such-helper", "helper", nullptr);
        if (how_ == "busy") compute_for(std::chrono::milliseconds(100));
        if (how_ == "boast") turn.work().nodes = std::uint64_t{1} << 63;
        if (how_ == "print") std::printf("chatter %0*d\n", 1000, 0);
        if (how_ == "overspend") turn.work().nodes += turn.node_limit().value_or(0) + 1;
        if (how_ == "in_company" && has_company()) std::abort();
        if (how_ == "held_up") be_held_up(turn);
        if (how_ == "await_stop")
            while (!turn.stop_requested()) std::this_thread::yield();
    }

    std::string how_;
    std::uint64_t one_in_;
    std::size_t from_ply_;
    bool decided_ = false;
    bool doomed_ = false;
};

}  // namespace

TAIKAI_EXPORT(taikai::ai<Faulty>({
    .name = "faulty",
    .description = "Misbehaves on request",
    .params = {taikai::param::choice("how", "none",
                                     "none illegal throw segfault abort exit overflow hang daemon hog slow print "
                                     "overspend in_company await_stop start_throw start_crash start_hang start_chdir "
                                     "needs_file slow_new_game leak_files scribble overrun overrun_far "
                                     "stray_fork busy boast held_up",
                                     "what it does"),
               taikai::param::integer("one_in", "1", 1, 1e9, "misbehave in one game in so many"),
               taikai::param::integer("from_ply", "0", 0, 128, "behave until so many plies are played")},
}))

// `nonconforming:how=...` mostly finishes its games, but has one of the flaws that `taikai check` looks for.
#include <ctime>
#include <limits>
#include <set>
#include <thread>

#include <taikai/sdk/ai.hpp>

namespace {

using taikai::Move;
using taikai::Turn;

taikai::Random shared_random;
std::size_t shared_scratch = 0;

class Nonconforming {
public:
    explicit Nonconforming(const taikai::Params& params) : how_(params.text("how")) {}

    void new_game() { moves_made_ = 0; }

    template <taikai::Game G>
    Move choose(const G& position, Turn& turn) {
        if (moves_made_++ == 0) shared_random = taikai::Random(turn.random()());
        count(position.hash(), turn);
        if (how_ == "last_cell" && position.empties() == 1) return 99;
        if (how_ == "after_pass" && !turn.history().empty() && turn.history().back() == G::pass) return 99;
        if (how_ == "connect4_only" && !std::same_as<G, taikai::Connect4>) return 99;
        return turn.legal()[pick(turn) % turn.legal().size()];
    }

private:
    void count(std::uint64_t hash, Turn& turn) {
        taikai_work& work = turn.work();
        work.nodes = how_ == "uncounted" ? 0 : 5;
        if (how_ == "table" && !seen_.insert(hash).second) work.nodes = 1;
        if (how_ == "greedy") work.nodes = 5000;
        if (how_ == "total") work.nodes = moves_made_;
        if (how_ == "cutoffs") work.cutoffs = 6;
        if (how_ == "undeclared") work.counters[3] = 1;
        if (how_ == "infinite") turn.report_value(std::numeric_limits<double>::infinity());
    }

    std::uint64_t pick(Turn& turn) {
        using namespace std::chrono_literals;
        if (how_ == "late" && turn.time_limit()) std::this_thread::sleep_for(*turn.time_limit() + 80ms);
        if (how_ == "deaf" && turn.stop_requested()) std::this_thread::sleep_for(120ms);
        if (how_ == "clock_seed") return taikai::Random(static_cast<std::uint64_t>(std::time(nullptr)))();
        if (how_ == "own_generator") return own_random_();
        if (how_ == "global") return shared_random();
        if (how_ != "race") return turn.random()();
        shared_scratch = turn.random()();
        std::this_thread::sleep_for(1ms);
        return shared_scratch;
    }

    std::string how_;
    std::uint64_t moves_made_ = 0;
    std::set<std::uint64_t> seen_;
    taikai::Random own_random_;
};

}  // namespace

TAIKAI_EXPORT(taikai::ai<Nonconforming>({.name = "nonconforming",
                                         .kind = taikai::Kind::search,
                                         .params = {taikai::param::text("how", "none", "its flaw")}}))

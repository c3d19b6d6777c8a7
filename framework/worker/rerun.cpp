#include <iostream>

#include <unistd.h>

#include <taikai/plan/identity.hpp>
#include <taikai/plan/openings.hpp>
#include <taikai/process/machine.hpp>
#include <taikai/worker/pair_games.hpp>
#include <taikai/worker/rerun.hpp>

namespace taikai {
namespace {

// Points standard output at standard error, except while the caller's own code runs.
class DivertedOutput {
public:
    DivertedOutput() { point_at(STDERR_FILENO); }
    ~DivertedOutput() { point_at(original_.get()); }

    void undiverted(const std::function<void()>& action) {
        point_at(original_.get());
        action();
        point_at(STDERR_FILENO);
    }

private:
    static void point_at(int descriptor) {
        std::cout.flush();
        std::fflush(stdout);
        dup2(descriptor, STDOUT_FILENO);
    }
    Descriptor original_{dup(STDOUT_FILENO)};
};

struct RerunWatcher {
    const std::function<void(const Line&)>& on_turn;
    const std::function<void(const Line&, const Answer&)>& on_answer;
    Line line;
    DivertedOutput output{};

    void set_patience(std::size_t /*seat*/, Micros /*patience*/) {}
    void before_new_game(std::size_t /*seat*/, std::size_t /*ply*/) {}
    void before_move(std::size_t /*seat*/, std::size_t /*ply*/) {
        line.play_forced_pass();  // the referee tells only of moves that a player chose
        output.undiverted([&] { on_turn(line); });
    }
    template <class G>
    void moved(const MoveReport<G>& report) {
        const Answer answer{report.move, report.work != nullptr ? *report.work : taikai_work{},
                            std::chrono::duration<double>(report.time.thinking).count()};
        output.undiverted([&] { on_answer(line, answer); });
        line.play(report.move);
    }
};

// Whether a debugger can be given this player, beside an opponent that was started first.
bool can_be_loaded(const Entrant& entrant, const Entrant* started) {
    // Two instances of an AI with global variables would disturb each other.
    const bool shares_globals =
        started != nullptr && !entrant.ai.has_flag(TAIKAI_THREAD_SAFE) && started->ai.file == entrant.ai.file;
    return !shares_globals && !entrant.cannot_be_loaded();
}

template <class G>
void play_again(const std::array<Entrant, 2>& entrants, std::uint64_t seed, RerunWatcher& watcher, GameRecord& game) {
    PairGames<G> games(entrants[0], entrants[1], seed);
    games.referee.set_opening(game.line);
    std::array<std::unique_ptr<Player>, 2> players;
    try {
        games.start_players(game.index, [&](std::size_t player, std::size_t seat) {
            const bool load = can_be_loaded(entrants[player], seat == 1 ? &entrants[1 - player] : nullptr);
            players[seat] = start_player(entrants[player], load ? Placement::this_process : Placement::own_process);
            return players[seat].get();
        });
        game.outcome = games.template play<true, Player>(game.index, watcher);
    } catch (const PlayerFault& fault) {
        game.fault = games.record_of(game.index, fault);
        game.outcome = forfeit_by(static_cast<std::size_t>(game.fault->seat));
    }
    for (const Move move : games.referee.moves().subspan(game.opening_plies)) game.line.play(move);
}

}  // namespace

Rerun rerun_game(const Results& results, const Pair& pair, std::uint64_t index,
                 std::vector<std::filesystem::path> plugin_paths, const std::function<void(const Line&)>& before_move,
                 const std::function<void(const Line&, const Answer&)>& after_move) {
    const RunInfo& info = results.info();
    const Config config = parse_config(info.config, "the stored config", info.config_directory, info.game);
    // A stored folder may be gone, and its plugins be in one that is given now.
    for (const std::filesystem::path& folder : config.plugin_paths)
        if (std::filesystem::exists(folder)) plugin_paths.push_back(folder);
    const Catalog catalog(plugin_paths);
    Rerun rerun{.game = {.index = index}};
    std::array<Entrant, 2> entrants;
    WatchedFiles files;
    for (std::size_t seat = 0; seat < 2; ++seat) {
        const std::size_t side = player_in_seat(index, seat);
        const std::size_t player = side == 0 ? pair.a : pair.b;
        entrants[side] = resolve_player(config.players.at(player), config.game, catalog);
        if (player_digest(entrants[side], files) != info.players[player].digest)
            rerun.changed_players.push_back(info.players[player].name);
    }
    FreshOpenings::Bookmark bookmark;
    Openings(config).get(index / 2, bookmark, rerun.game);
    rerun.game.opening_plies = rerun.game.line.moves.size();

    std::exception_ptr error;
    run_on_ai_stack([&] {
        try {
            RerunWatcher watcher{before_move, after_move, rerun.game.line};
            config.game.visit_any(
                [&]<class G>(const G& /*start*/) { play_again<G>(entrants, config.seed, watcher, rerun.game); });
        } catch (...) {
            error = std::current_exception();
        }
    });
    if (error) std::rethrow_exception(error);
    return rerun;
}

}  // namespace taikai

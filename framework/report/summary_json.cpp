#include <fmt/format.h>

#include <taikai/games/notation.hpp>
#include <taikai/output/figures.hpp>
#include <taikai/report/summary_json.hpp>
#include <taikai/summary/remarks.hpp>

namespace taikai {
namespace {

class SummaryJson {
public:
    SummaryJson(std::ostream& out, const Summary& summary) : json_(out), summary_(summary), info_(summary.info) {}

    void write(PairLists lists) {
        json_.object([&] {
            heading();
            json_.key("players").objects(summary_.standings, [&](std::size_t index) { player(index); });
            json_.key("excluded").array([&] { excluded(); });
            json_.key("first_player").object([&] { first_player(); });
            json_.field("has_pair_lists", lists == PairLists::included);
            if (lists == PairLists::included) {
                json_.key("pairings").array([&] { pairings(); });
                json_.key("pairs").objects(summary_.pairs, [&](const PairSummary& each) { pair(each); });
            }
            json_.key("forfeits").objects(summary_.forfeits, [&](const Forfeit& each) { forfeit(each); });
            object_or_null("sprt", summary_.sprt.has_value(), [&] { sprt(); });
            json_.key("warnings").values(tournament_warnings(summary_));
            json_.field("config", info_.config);
            json_.key("execution").object([&] { execution(); });
        });
    }

private:
    void object_or_null(std::string_view name, bool present, const auto& members) {
        if (present) json_.key(name).object(members);
        else json_.field(name, std::nullopt);
    }

    void heading() {
        json_.field("format_version", 1);
        json_.field("name", info_.name);
        json_.field("game", info_.game.game());
        json_.field("seed", info_.seed);
        json_.field("format", std::string_view(info_.gauntlet ? "gauntlet" : "round-robin"));
        json_.field("openings", info_.openings);
        json_.field("games_per_pair", info_.games_per_pair);
        json_.field("complete", summary_.complete);
        json_.field("games", summary_.games);
        json_.field("unplayed", summary_.unplayed);
        json_.field("forfeited", summary_.forfeited);
        json_.field("plies", summary_.plies);
        json_.field("anchor", summary_.anchor() ? info_.anchor : std::nullopt);
        json_.field("verdict", verdict(summary_));
    }

    void counts(const Record& record) {
        json_.field("games", record.games());
        json_.field("wins", record.wins);
        json_.field("draws", record.draws);
        json_.field("losses", record.losses);
    }

    void counts_and_rates(const PooledRecord& pool, std::optional<std::size_t> seat) {
        const Record record = pool.record(seat);
        counts(record);
        write_rate_fields(json_, "win_rate", pool.rate(record.wins, seat));
        write_rate_fields(json_, "draw_rate", pool.rate(record.draws, seat));
        write_rate_fields(json_, "loss_rate", pool.rate(record.losses, seat));
    }

    void defaulted(const Record& record) {
        json_.field("defaulted_wins", record.wins);
        json_.field("defaulted_losses", record.losses);
    }

    void player(std::size_t index) {
        const PlayerInfo& info = info_.players[index];
        const RatedPlayer& player = summary_.players[index];
        const std::optional<std::size_t> group = player.rating.group;
        json_.field("name", info.name);
        json_.field("ai", info.ai);
        json_.field("kind", info.kind);
        json_.field("reproducible", info.reproducible);
        json_.field("rank", group ? std::optional(player.rank) : std::nullopt);
        json_.field("group", group ? std::optional(*group + 1) : std::nullopt);
        write_elo_fields(json_, player.rating.elo);
        json_.field("prior", player.rating.uses_prior);
        write_rate_fields(json_, "score", player.score());
        counts_and_rates(player, std::nullopt);
        defaulted(player.by_default);
        json_.key("as_first").object([&] { counts_and_rates(player, 0); });
        json_.key("as_second").object([&] { counts_and_rates(player, 1); });
        json_.key("faults").object([&] {
            for (std::size_t kind = 0; kind < fault_names.size(); ++kind)
                json_.field(fault_names[kind], summary_.tallies[index].faults[kind]);
        });
        object_or_null("search", summary_.tallies[index].search.moves > 0, [&] { search(summary_.tallies[index]); });
    }

    void search(const PlayerTally& player) {
        const SearchTally& work = player.search;
        json_.field("moves", work.moves);
        write_work_fields(json_, work);
        json_.field("mean_depth", player.search.mean_depth());
        json_.field("branching", player.search.branching());
        json_.field("node_overruns", work.node_overruns);
        json_.key("counters").object([&] {
            for (const auto& [name, count] : work.counters) json_.user_key(name).value(count);
        });
        object_or_null("pruning", work.pruning.is_measured(),
                       [&] { pruning(work.pruning, work.is_pruning_sampled()); });
        json_.key("by_ply").array([&] {
            for (std::size_t ply = 0; ply < work.by_ply.size(); ++ply)
                if (work.by_ply[ply].moves > 0) json_.object([&] { work_at_ply(ply, work.by_ply[ply]); });
        });
    }

    void pruning(const PruningTally& tally, bool sampled) {
        json_.field("visited", tally.visited);
        json_.key("pruned").raw(fmt::to_string(tally.pruned()));
        json_.key("full_tree").raw(fmt::to_string(tally.full_tree));
        json_.field("ratio", tally.ratio());
        json_.field("exact", !tally.is_estimated() && !sampled);
        json_.field("moves", tally.moves);
        json_.field("estimated_moves", tally.estimated_moves);
    }

    void work_at_ply(std::size_t ply, const PlyTally& work) {
        json_.field("ply", ply);
        json_.field("moves", work.moves);
        json_.field("nodes", work.nodes);
    }

    void excluded() {
        for (const PlayerInfo& info : info_.players) {
            if (!info.excluded) continue;
            json_.object([&] {
                json_.field("name", info.name);
                json_.field("reason", *info.excluded);
            });
        }
    }

    void first_player() {
        counts_and_rates(summary_.seats, 0);
        write_match_fields(json_, summary_.first_player_advantage());
    }

    void pairings() {
        for (const PairSummary& pair : summary_.pairs) {
            json_.object([&] { seating(pair); });
            json_.object([&] { seating(reversed(pair)); });
        }
    }

    void seating(const PairSummary& pair) {
        json_.field("first", summary_.name_of(pair.a));
        json_.field("second", summary_.name_of(pair.b));
        json_.field("first_wins", pair.by_seat[0].wins);
        json_.field("draws", pair.by_seat[0].draws);
        json_.field("second_wins", pair.by_seat[0].losses);
        json_.field("unplayed", pair.unplayed[0]);
    }

    void pair(const PairSummary& pair) {
        json_.field("player", summary_.name_of(pair.a));
        json_.field("opponent", summary_.name_of(pair.b));
        counts(pair.record());
        write_match_fields(json_, pair.statistics());
        if (info_.paired()) json_.key("pentanomial").values(pair.game_pairs);
        else json_.field("pentanomial", std::nullopt);
        json_.field("distinct_games", pair.repetition.distinct_games);
        json_.field("repeats", pair.repetition.mostly_copies);
        json_.field("effective_games", std::llround(pair.effective_games()));
        defaulted(pair.by_default());
        json_.field("opponent_defaulted_wins", reversed(pair).by_default().wins);
        json_.field("opponent_defaulted_losses", reversed(pair).by_default().losses);
    }

    void forfeit(const Forfeit& forfeit) {
        const Line& line = forfeit.game.line;
        json_.field("player", summary_.name_of(forfeit.player()));
        json_.field("first", summary_.name_of(forfeit.seats[0]));
        json_.field("second", summary_.name_of(forfeit.seats[1]));
        json_.field("index", forfeit.game.index);
        json_.field("reason", forfeit.game.reason());
        json_.field("message", forfeit.game.fault->message);
        json_.field("seed", forfeit.game.fault->seed);
        json_.field("position", position_text(line.position));
        json_.key("moves").array([&] {
            for (const Move move : line.moves) json_.value(line.start.move_text(move));
        });
    }

    void sprt() {
        const SprtSettings& test = *info_.sprt;
        json_.field("llr", summary_.sprt->last.llr);
        json_.field("decision", sprt_decision_name(summary_.sprt->decision));
        json_.field("stopped_by", sprt_stop_name(summary_));
        json_.field("games", summary_.sprt->last.games);
        json_.field("lower_bound", test.lower_bound());
        json_.field("upper_bound", test.upper_bound());
        json_.field("elo0", test.elo0);
        json_.field("elo1", test.elo1);
        json_.field("alpha", test.alpha);
        json_.field("beta", test.beta);
        json_.field("model", sprt_model_name(test.model));
        json_.key("path").objects(summary_.sprt->path, [&](const SprtPoint& point) {
            json_.field("games", point.games);
            json_.field("llr", point.llr);
        });
    }

    void execution() {
        const Execution& run = info_.execution;
        json_.field("seconds", run.seconds);
        json_.field("threads", run.threads);
        json_.field("ranks", run.ranks);
        json_.field("games_played", run.games_played);
        json_.field("games_reused", run.games_reused);
        json_.key("thinking").objects(summary_.standings, [&](std::size_t index) {
            json_.field("name", summary_.name_of(index));
            json_.field("timed_moves", summary_.tallies[index].time.moves);
            json_.field("seconds_per_move", summary_.tallies[index].time.seconds_per_move());
            json_.field("nodes_per_second", summary_.tallies[index].time.nodes_per_second());
        });
        json_.key("replay_commands").array([&] {
            for (const Forfeit& each : summary_.forfeits) json_.value(summary_.replay_command(each));
        });
        json_.key("incidents").values(run.incidents);
        json_.key("watched_files").values(run.watched_files);
        json_.field("version", run.version);
        json_.field("machine", run.machine);
    }

    JsonWriter json_;
    const Summary& summary_;
    const RunInfo& info_;
};

}  // namespace

void write_summary_json(std::ostream& out, const Summary& summary, PairLists lists) {
    SummaryJson(out, summary).write(lists);
}

}  // namespace taikai

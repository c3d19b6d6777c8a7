#include <taikai/base/text.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/output/figures.hpp>
#include <taikai/report/columns.hpp>
#include <taikai/report/outputs.hpp>
#include <taikai/rules/loaded_game.hpp>
#include <taikai/store/packed_game.hpp>
#include <taikai/summary/remarks.hpp>

namespace taikai {
namespace {

Json heading_json(const Summary& summary) {
    const RunInfo& info = summary.info;
    return {{"format_version", 1},
            {"name", info.name},
            {"game", info.game.game()},
            {"seed", info.seed},
            {"format", format_name(info.format)},
            {"openings", info.openings},
            {"games_per_pair", info.games_per_pair},
            {"complete", summary.complete},
            {"games", summary.games},
            {"unplayed", summary.unplayed},
            {"forfeited", summary.forfeited},
            {"plies", summary.plies},
            {"anchor", summary.anchor() ? info.anchor : std::nullopt},
            {"verdict", verdict(summary)}};
}

Json excluded_json(const RunInfo& info) {
    Json list = Json::array();
    for (const PlayerInfo& player : info.players)
        if (player.excluded) list.push_back({{"name", player.name}, {"reason", *player.excluded}});
    return list;
}

void describe_forfeit(Row& row, const Summary& summary, const Forfeit& forfeit) {
    const Line& line = forfeit.game.line;
    row.add({"player"}, summary.name_of(forfeit.player()));
    row.add({"first"}, summary.name_of(forfeit.seats[0]));
    row.add({"second"}, summary.name_of(forfeit.seats[1]));
    row.add({"index"}, forfeit.game.index);
    row.add({"reason"}, forfeit.game.reason());
    row.add({"message"}, forfeit.game.fault->message);
    row.add({"seed"}, forfeit.game.fault->seed);
    row.add({"position"}, is_absent(line.start) ? Json() : Json(position_text(line.position)));
    row.add({"moves"}, words(stored_moves_text(forfeit.game)));
}

void write_execution(JsonWriter& json, const Summary& summary) {
    const Execution& run = summary.info.execution;
    json.field("seconds", run.seconds);
    json.field("threads", run.threads);
    json.field("ranks", run.ranks);
    json.field("games_played", run.games_played);
    json.field("games_reused", run.games_reused);
    write_list(json, "thinking", summary.standings, describe_thinking, summary);
    json.key("replay_commands").array([&] {
        for (const Forfeit& forfeit : summary.forfeits) json.value(summary.replay_command(forfeit));
    });
    json.field("incidents", run.incidents);
    json.field("watched_files", run.watched_files);
    json.field("version", run.version);
    json.field("machine", run.machine);
}

}  // namespace

void write_summary_json(JsonWriter& json, const Summary& summary, PairLists lists) {
    json.object([&] {
        json.fields(heading_json(summary));
        write_list(json, "players", summary.standings, describe_player, summary);
        json.field("excluded", excluded_json(summary.info));
        if (summary.info.has_students()) write_list(json, "students", graded_players(summary), describe_grade, summary);
        if (!summary.rounds.empty())
            write_list(json, "rounds", numbers_below(summary.rounds.size()), describe_round, summary);
        json.field("first_player", json_of(describe_first_player, summary));
        json.field("has_pair_lists", lists == PairLists::included);
        if (lists == PairLists::included) {
            write_list(json, "pairings", numbers_below(2 * summary.pairs.size()), describe_seating, summary);
            write_list(json, "pairs", summary.pairs, describe_pair, summary);
        }
        write_list(json, "forfeits", summary.forfeits, describe_forfeit, summary);
        json.field("sprt", summary.sprt ? json_of(describe_sprt, summary, *summary.sprt) : Json());
        json.field("warnings", tournament_warnings(summary));
        json.field("config", summary.info.config);
        json.key("execution").object([&] { write_execution(json, summary); });
    });
}

}  // namespace taikai

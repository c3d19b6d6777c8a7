#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/output/figures.hpp>
#include <taikai/report/columns.hpp>

namespace taikai {
namespace {

void add_record_and_rates(Row& row, const PooledRecord& pool, std::optional<std::size_t> seat) {
    const Record record = pool.record(seat);
    add_record(row, record);
    add_rate(row, "win_rate", "Wins", pool.rate(record.wins, seat));
    add_rate(row, "draw_rate", "Draws", pool.rate(record.draws, seat));
    add_rate(row, "loss_rate", "Losses", pool.rate(record.losses, seat));
}

void add_faults(Row& row, const PlayerTally& player) {
    constexpr std::array titles{"Illegal moves", "Timeouts", "Crashes", "Errors"};  // by FaultKind
    for (std::size_t kind = 0; kind < fault_names.size(); ++kind)
        row.add({fault_names[kind], titles[kind]}, player.faults[kind]);
}

void add_rating(Row& row, const Summary& summary, std::size_t index) {
    const RatedPlayer& player = summary.players[index];
    const auto& [elo, group, uses_prior] = player.rating;
    row.add({"rank", "#"}, player.rank > 0 ? Json(player.rank) : Json());
    if (!summary.rounds.empty()) row.add({"points", "Points"}, summary.round_standings[index].points, points_cell);
    if (summary.info.format == Format::swiss)
        row.add({"buchholz", "Buchholz"}, summary.round_standings[index].buchholz, points_cell);
    row.add({"group", "Group", for_programs | in_page}, group ? Json(*group + 1) : Json())
        .wanted_if(summary.groups > 1);
    add_elo(row, elo);
    row.add({"elo_bar", "Rating and 95% interval", in_page}, Json::array({elo.value, elo.low, elo.high}), "");
    row.add({"prior"}, uses_prior);
    if (!row.is(for_people)) return;
    if (uses_prior) row["elo"].cell.shown += '*';
    if (summary.anchor() == index) row["elo_interval"].cell.shown = "anchor";
}

}  // namespace

void describe_player(Row& row, const Summary& summary, std::size_t index) {
    const PlayerInfo& info = summary.info.players[index];
    const RatedPlayer& player = summary.players[index];
    const PlayerTally& tally = summary.tallies[index];
    row.add({"name", "Player"}, info.name);
    row.add({"ai", "", in_json}, info.ai);
    row.add({"kind", "", in_json}, info.kind);
    row.add({"reproducible", "", in_json}, info.reproducible);
    add_rating(row, summary, index);
    add_rate(row, "score", "Score", player.score());
    if (row.is(in_json)) add_record_and_rates(row, player, std::nullopt);
    else add_record(row, player.record());
    row.show({"forfeits", "Forfeits"}, Cell::count(tally.forfeits())).wanted_if(summary.forfeited > 0);
    add_defaulted(row, player.by_default);
    const std::string defaulted =
        fmt::format("{} won, {} lost", with_commas(player.by_default.wins), with_commas(player.by_default.losses));
    row.show({"defaulted", "By default"}, Cell::figure(defaulted)).wanted_if(summary.has_defaults());
    if (row.is(in_json)) {
        row.add({"as_first"}, json_of(add_record_and_rates, player, std::size_t{0}));
        row.add({"as_second"}, json_of(add_record_and_rates, player, std::size_t{1}));
    }
    if (row.is(for_programs)) {
        row.group("faults", true, [&] { add_faults(row, tally); });
        row.add({"seconds_per_move", "", in_csv}, tally.time.seconds_per_move(), Cell::seconds);
        row.group("search", tally.reports_work(), [&] { add_search(row, tally); });
    }

    if (row.is(for_people)) row.arrange("group rank name points buchholz elo elo_bar");
    if (row.is(in_page)) row.leave_out("games");
    if (row.is(in_csv)) {
        row.arrange("group games wins draws losses score score_low score_high");
        row.arrange("exact defaulted_wins defaulted_losses");
    }
}

void describe_player_briefly(Row& row, const Summary& summary, std::size_t index) {
    const RatedPlayer& player = summary.players[index];
    row.add({"name", "Player"}, summary.name_of(index));
    add_rating(row, summary, index);
    row.show({"group", "Group"}, Cell::count(player.rating.group.value_or(summary.groups - 1) + 1))
        .wanted_if(summary.groups > 1);
    add_rate(row, "score", "Score", player.score());
    add_record_and_rates(row, player, std::nullopt);
    row.show({"forfeits", "Forfeits"}, Cell::count(summary.tallies[index].forfeits())).wanted_if(summary.forfeited > 0);
    row.keep_only("group rank name points buchholz elo elo_interval score win_rate draw_rate loss_rate forfeits");
    row.arrange("group rank name points buchholz elo");
    if (!summary.rounds.empty()) row.leave_out("win_rate draw_rate loss_rate");
}

void describe_faults(Row& row, const Summary& summary, std::size_t index) {
    row.add({"name", "Player"}, summary.name_of(index));
    add_faults(row, summary.tallies[index]);
}

void describe_seat(Row& row, const Summary& summary, std::size_t number) {
    const std::size_t place = number / 2;
    const std::size_t seat = number % 2;
    const bool is_total = place == summary.standings.size();
    const std::string name = is_total ? "(all players)" : summary.name_of(summary.standings[place]);
    row.add({"name", "Player"}, seat == 1 && row.is(for_people) ? "" : name);
    row.add({"seat", "Seat"}, seat == 0 ? "first" : "second");
    if (row.is(for_people)) row.end_names();
    add_record_and_rates(row, is_total ? summary.seats : summary.players[summary.standings[place]], seat);
    if (row.is(for_people)) row.leave_out("wins draws losses");
}

void describe_both_seats(Row& row, const Summary& summary, std::size_t index) {
    const auto& [first, second] = summary.players[index].by_seat;
    row.add({"name", "Player"}, summary.name_of(index));
    row.add({"as_first", "Moving first"}, json_of(add_record, first), "");
    row.add({"as_second", "Moving second"}, json_of(add_record, second), "");
}

void describe_first_player(Row& row, const Summary& summary) {
    add_record_and_rates(row, summary.seats, 0);
    add_match(row, summary.first_player_advantage());
}

}  // namespace taikai

#include <taikai/base/text.hpp>
#include <taikai/report/columns.hpp>
#include <taikai/summary/remarks.hpp>

namespace taikai {

Cell points_cell(std::optional<double> points) {
    Cell cell = Cell::number(points, 1);
    if (points) cell.shown = points_text(*points);
    return cell;
}

std::string match_remark(const Summary& summary, const Match& match) {
    const std::uint64_t extra = match.games() - summary.info.games_per_pair.value_or(0);
    if (!match.is_played_out) return "unfinished";
    if (match.winner && match.first_points == match.second_points) return "on seeding";
    if (match.is_stopped) return "stopped by faults";
    return extra > 0 ? counted(extra, "extra game") : "";
}

void describe_match(Row& row, const Summary& summary, const Match& match) {
    const std::string remark = match_remark(summary, match);
    row.add({"first", "First"}, summary.name_of(match.first));
    row.add({"second", "Second"}, summary.name_of(match.second));
    row.add({"first_points"}, match.first_points, points_cell);
    row.add({"second_points"}, match.second_points, points_cell);
    row.show({"points", "Points"},
             Cell::figure(points_text(match.first_points) + " : " + points_text(match.second_points)));
    row.add({"winner", "Winner"}, match.winner ? Json(summary.name_of(*match.winner)) : Json(),
            match.winner          ? summary.name_of(*match.winner)
            : match.is_played_out ? "(drawn)"
                                  : "");
    row.add({"games"}, match.games());
    row.add({"remark", "Remark"}, remark).wanted_if(!remark.empty());
}

void describe_round(Row& row, const Summary& summary, std::size_t number) {
    const Round& round = summary.rounds[number];
    Json byes = Json::array();
    for (const std::size_t player : round.byes) byes.push_back(summary.name_of(player));
    row.add({"round"}, number + 1);
    row.add({"matches"}, json_list_of(round.matches, describe_match, summary));
    row.add({"byes"}, std::move(byes));
}

}  // namespace taikai

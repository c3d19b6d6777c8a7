#include <algorithm>

#include <taikai/base/text.hpp>
#include <taikai/intake/submission.hpp>
#include <taikai/report/columns.hpp>

namespace taikai {
namespace {

StudentInfo as_student(const PlayerInfo& player) {
    const char* status = player.excluded ? intake::status::start_failed : intake::status::played;
    return player.student.value_or(StudentInfo{player.name, player.name, status, ""});
}

}  // namespace

std::vector<std::size_t> graded_players(const Summary& summary) {
    const std::vector<PlayerInfo>& players = summary.info.players;
    const bool only_students = summary.info.has_students();
    std::vector<std::size_t> graded;
    for (std::size_t index = 0; index < players.size(); ++index)
        if (players[index].student || !only_students) graded.push_back(index);
    std::ranges::sort(graded, {}, [&](std::size_t index) { return std::pair(lower_case(players[index].name), index); });
    return graded;
}

void describe_grade(Row& row, const Summary& summary, std::size_t index) {
    const StudentInfo student = as_student(summary.info.players[index]);
    const RatedPlayer& player = summary.players[index];
    row.add({"id"}, student.id);
    row.add({"name"}, student.name);
    row.add({"player", "", in_json}, summary.name_of(index));
    row.add({"status"}, student.status);
    row.add({"rank"}, player.rank > 0 ? Json(player.rank) : Json());
    row.add({"score"}, (player.record() + player.by_default).score(), score_cell);
}

}  // namespace taikai

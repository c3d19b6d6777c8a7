#include <set>

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/report/sections.hpp>

namespace taikai {
namespace {

// An error text may be a whole traceback. Its first line names the fault, and its last ones the cause.
std::vector<std::string> message_lines(const std::string& message) {
    constexpr std::ptrdiff_t last_lines = 4;
    std::vector<std::string> lines = split(trimmed(message), '\n');
    if (std::ssize(lines) > last_lines + 2) {
        lines.erase(lines.begin() + 2, lines.end() - last_lines);
        lines[1] = "...";
    }
    for (std::size_t i = 0; i < lines.size(); ++i) lines[i].insert(0, i == 0 ? "Message:  " : "          ");
    return lines;
}

void print_forfeit(Page& page, const Summary& summary, const Forfeit& forfeit) {
    const Fault& fault = *forfeit.game.fault;
    const Line& line = forfeit.game.line;
    const std::uint64_t count = summary.tallies[forfeit.player()].faults[static_cast<std::size_t>(fault.kind)];
    page.note(fmt::format("{} forfeited {} ({}), such as game {} against {}:", summary.name_of(forfeit.player()),
                          counted(count, "game"), forfeit.game.reason(), forfeit.game.index,
                          summary.name_of(forfeit.seats[fault.seat == 0 ? 1 : 0])));
    std::vector<std::string> lines = message_lines(fault.message);
    lines.push_back("Position: " + position_text(line.position));
    if (!line.moves.empty()) lines.push_back("Moves:    " + moves_text(line.start, line.moves));
    lines.push_back(fmt::format("Seed:     {}", fault.seed));
    lines.push_back(summary.replay_command(forfeit));
    page.verbatim(lines);
}

}  // namespace

void print_forfeits(Page& page, const Summary& summary) {
    if (summary.forfeits.empty()) return;
    page.heading("Forfeits");
    std::set<std::pair<std::size_t, FaultKind>> shown;
    for (const Forfeit& forfeit : summary.forfeits) {
        if (shown.size() < most_listed_players && shown.emplace(forfeit.player(), forfeit.game.fault->kind).second)
            print_forfeit(page, summary, forfeit);
    }
    if (shown.size() < summary.forfeited) {
        page.note(fmt::format("For all {}: taikai export {} --result forfeit", counted(summary.forfeited, "forfeit"),
                              summary.folder_word()));
    }
}

}  // namespace taikai

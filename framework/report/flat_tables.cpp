#include <ostream>

#include <taikai/base/error.hpp>
#include <taikai/report/columns.hpp>
#include <taikai/report/outputs.hpp>

namespace taikai {
namespace {

// Lining up takes memory, so a long table is printed in blocks. In CSV only the first has a header.
void print_in_blocks(std::ostream& out, OutputFormat format, const auto& items, const auto& describe,
                     const Summary& summary) {
    constexpr std::size_t block_rows = 2000;
    const std::size_t rows = items.size();
    for (std::size_t first = 0; first < rows; first += block_rows) {
        TableBuilder builder;
        for (std::size_t row = first; row < std::min(first + block_rows, rows); ++row)
            builder.add(row_of(in_csv, describe, summary, items[row]));
        Table block = builder.table("");
        if (first > 0 && format == OutputFormat::csv) block.header.clear();
        else if (first > 0) out << '\n';
        print_table(out, block, format);
    }
}

// A match, or a bye as a match of a player with itself.
struct Board {
    std::size_t round = 0;
    Match match;
};

std::vector<Board> boards_of(const Summary& summary) {
    if (summary.rounds.empty()) throw InputError("--table", "only a Swiss and a knockout have rounds");
    std::vector<Board> boards;
    for (std::size_t round = 0; round < summary.rounds.size(); ++round) {
        for (const Match& match : summary.rounds[round].matches) boards.push_back({round, match});
        for (const std::size_t player : summary.rounds[round].byes) boards.push_back({round, {player, player}});
    }
    return boards;
}

void describe_board(Row& row, const Summary& summary, const Board& board) {
    row.add({"round"}, board.round + 1);
    describe_match(row, summary, board.match);
    if (board.match.first != board.match.second) return;
    for (const char* key : {"second", "first_points", "second_points", "games"}) row[key].cell = Cell();
    row["remark"].cell = "bye";
}

}  // namespace

void print_flat_table(std::ostream& out, const Summary& summary, std::string_view name, OutputFormat format) {
    const auto print = [&](const auto& items, const auto& describe) {
        print_in_blocks(out, format, items, describe, summary);
    };
    // Without this mark, Excel reads the names in the system's own encoding.
    if (name == "grades" && format == OutputFormat::csv) out << "\xef\xbb\xbf";
    if (name == "players") print(summary.standings, describe_player);
    else if (name == "seats") print(numbers_below(2 * summary.standings.size()), describe_seat);
    else if (name == "grades") print(graded_players(summary), describe_grade);
    else if (name == "rounds") print(boards_of(summary), describe_board);
    else if (name == "pairs") print(summary.pairs, describe_pair);
    else print(numbers_below(2 * summary.pairs.size()), describe_seating);
}

}  // namespace taikai

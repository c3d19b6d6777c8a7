#include <algorithm>
#include <ostream>

#include <fmt/compile.h>

#include <taikai/games/notation.hpp>
#include <taikai/output/json_writer.hpp>
#include <taikai/output/move_records.hpp>
#include <taikai/output/table.hpp>
#include <taikai/report/export.hpp>

namespace taikai {
namespace {

using Seats = std::array<std::size_t, 2>;

// There may be a hundred million games, so lines are put together by hand, from names and moves escaped once.
class GameLines {
public:
    GameLines(const RunInfo& info, ExportFormat format)
        : csv_(format == ExportFormat::csv),
          is_named_(info.game.plugin_game() != nullptr),
          counts_pieces_(info.game.description().counts_pieces()),
          has_records_(info.records_moves) {
        for (const PlayerInfo& player : info.players)
            names_.push_back(csv_ ? csv_field(player.name) : json_string(player.name));
        for (Move move = 0; !is_named_ && move < info.game.move_count(); ++move)
            moves_.push_back(csv_ ? info.game.move_text(move) + " " : json_string(info.game.move_text(move)) + ",");
        if (csv_) append("first,second,index,moves,opening_plies,first_discs,second_discs,result,reason,board");
        if (csv_) append(has_records_ ? ",records\n" : "\n");
    }

    void add(const Seats& seats, const GameRecord& game) {
        if (csv_) add_csv(seats, game);
        else add_json(seats, game);
    }
    std::size_t size() const { return text_.size(); }
    void move_to(std::ostream& out) {
        out.write(text_.data(), static_cast<std::streamsize>(text_.size()));
        text_.clear();
    }

private:
    void append(std::string_view text) { text_.append(text); }
    template <class Format>
    void append(const Format& format, const auto& first, const auto&... more) {
        fmt::format_to(fmt::appender(text_), format, first, more...);
    }

    // A plugin's names hold nothing that JSON or CSV must escape, but a spreadsheet may take one for a formula.
    void append_names(const std::string& names) {
        if (csv_) return append(csv_field(names));
        if (names.empty()) return;
        text_.push_back('"');
        for (const char c : names) {
            if (c == ' ') append(R"(",")");
            else text_.push_back(c);
        }
        text_.push_back('"');
    }

    // Empty for the usual start.
    std::string board_of(const GameRecord& game) const {
        if (is_named_) return game.board;
        return game.line.starts_from_board() ? position_text(game.line.start) : "";
    }

    void append_moves(const GameRecord& game) {
        if (is_named_) return append_names(game.named_moves);
        const Line& line = game.line;
        for (const Move move : line.moves)
            for (const char c : moves_[static_cast<std::size_t>(move)]) text_.push_back(c);
        if (!line.moves.empty()) text_.resize(text_.size() - 1);  // the last separator
    }

    void add_json(const Seats& seats, const GameRecord& game) {
        append(FMT_COMPILE(R"({{"first":{},"second":{},"index":{},)"), names_[seats[0]], names_[seats[1]], game.index);
        if (const std::string board = board_of(game); !board.empty()) append(FMT_COMPILE(R"("board":"{}",)"), board);
        append(R"("moves":[)");
        append_moves(game);
        append(FMT_COMPILE(R"(],"opening_plies":{},)"), game.opening_plies);
        if (has_records_) append(FMT_COMPILE(R"("records":{},)"), records_json(game));
        if (const Position& end = game.line.position; counts_pieces_)
            append(FMT_COMPILE(R"("discs":[{},{}],)"), end.piece_count(0), end.piece_count(1));
        append(FMT_COMPILE("\"result\":\"{}\",\"reason\":\"{}\"}}\n"), outcome_name(game.outcome), game.reason());
    }

    void add_csv(const Seats& seats, const GameRecord& game) {
        append(FMT_COMPILE("{},{},{},"), names_[seats[0]], names_[seats[1]], game.index);
        append_moves(game);
        append(FMT_COMPILE(",{},"), game.opening_plies);
        if (const Position& end = game.line.position; counts_pieces_)
            append(FMT_COMPILE("{},{}"), end.piece_count(0), end.piece_count(1));
        else append(",");
        // A spreadsheet takes a leading dash for a formula, and our readers take a dot for an empty cell.
        std::string board = board_of(game);
        if (is_named_) board = csv_field(board);
        else std::ranges::replace(board, '-', '.');
        append(FMT_COMPILE(",{},{},{}"), outcome_name(game.outcome), game.reason(), board);
        if (has_records_) append(',' + csv_field(records_json(game)));
        text_.push_back('\n');
    }

    bool csv_;
    bool is_named_;
    bool counts_pieces_;
    bool has_records_;
    std::vector<std::string> names_;
    std::vector<std::string> moves_;  // each with a separator after it
    fmt::memory_buffer text_;
};

}  // namespace

std::uint64_t export_games(const Results& results, const GameFilter& filter, ExportFormat format, std::ostream& out) {
    constexpr std::size_t block_size = std::size_t{1} << 16;
    GameLines lines(results.info(), format);
    const std::uint64_t exported =
        for_each_matching_game(results, filter, [&](const Pair& pair, const GameRecord& game) {
            lines.add(pair.seats(game.index), game);
            if (lines.size() >= block_size) lines.move_to(out);
            return out.good();
        });
    lines.move_to(out);
    return exported;
}

}  // namespace taikai

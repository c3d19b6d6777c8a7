// A table whose header says which columns hold the moves, or the board and the side to move.
#include <taikai/base/text.hpp>

#include "game_formats.hpp"

namespace taikai {
namespace {

struct CsvField {
    std::string text;
    std::size_t offset = 0;
};

class CsvRows {
public:
    // Spreadsheets use a semicolon where the comma is the decimal sign, and may announce it in a line of its own.
    CsvRows(std::string_view text, std::size_t from) : text_(text), at_(from) {
        if (text_.substr(at_).starts_with("sep=")) at_ = std::min(text_.find('\n', at_), text_.size() - 1) + 1;
        const std::string_view header = text_.substr(at_, text_.find('\n', at_) - at_);
        separator_ = std::ranges::max({',', ';', '\t'}, {}, [&](char c) { return std::ranges::count(header, c); });
    }

    // Empty at the end of the file.
    std::vector<CsvField> next() {
        constexpr std::size_t most_columns = 20'000;
        std::vector<CsvField> row;
        for (bool goes_on = at_ < text_.size(); goes_on;) {
            if (row.size() == most_columns) throw NotationError("this row has more than 20,000 columns", at_);
            row.push_back(read_field());
            goes_on = text_.substr(at_).starts_with(separator_);
            at_ = std::min(at_ + 1, text_.size());
        }
        return row;
    }

private:
    CsvField read_field() {
        while (at_ < text_.size() && text_[at_] == ' ') ++at_;
        CsvField field{.offset = at_};
        if (at_ < text_.size() && text_[at_] == '"') read_quoted(field);
        const std::size_t end = std::min(text_.find_first_of(std::string{separator_, '\n'}, at_), text_.size());
        field.text += trimmed(text_.substr(at_, end - at_));
        at_ = end;
        // It keeps a spreadsheet from taking the rest for a formula or a number.
        if (field.text.starts_with('\'')) field = {field.text.substr(1), field.offset + 1};
        return field;
    }

    void read_quoted(CsvField& field) {
        ++field.offset;
        while (true) {
            const std::size_t quote = text_.find('"', at_ + 1);
            if (quote == std::string_view::npos) throw NotationError("this quote is never closed", field.offset - 1);
            field.text += text_.substr(at_ + 1, quote - at_ - 1);
            at_ = quote + 1;
            if (at_ == text_.size() || text_[at_] != '"') return;
            field.text += '"';
        }
    }

    std::string_view text_;
    std::size_t at_;
    char separator_;
};

struct CsvColumns {
    std::optional<std::size_t> moves;
    std::optional<std::size_t> board;
    std::optional<std::size_t> side;

    explicit CsvColumns(const std::vector<CsvField>& header) {
        // Of several that are there, the first in the list counts.
        const auto column = [&](std::initializer_list<std::string_view> names) -> std::optional<std::size_t> {
            for (const std::string_view name : names)
                for (std::size_t index = 0; index < header.size(); ++index)
                    if (lower_case(header[index].text) == name) return index;
            return std::nullopt;
        };
        moves = column({"moves", "game_moves", "move_list", "move list", "transcript", "sequence", "棋譜"});
        board = column({"position", "fen"});
        if (!board) side = column({"side", "to_move", "turn"});
        if (!board) board = column({"board", "start"});
        if (!moves && !board) moves = column({"line", "opening", "game"});
    }
};

// Nothing for a row such as one of totals.
std::optional<Line> csv_line(const Position& game, const CsvColumns& columns, const std::vector<CsvField>& row) {
    const auto field = [&](std::optional<std::size_t> column) {
        if (column && *column >= row.size())
            throw NotationError("this row has fewer columns than the header", row.front().offset);
        return column ? row[*column] : CsvField{};
    };
    const CsvField board = field(columns.board);
    const CsvField moves = field(columns.moves);
    if (board.text.empty() && moves.text.empty()) return std::nullopt;
    const std::string whole = columns.side ? board.text + ' ' + field(columns.side).text : board.text;
    // A spreadsheet keeps only 15 digits of what it takes for a number.
    if (const std::size_t exponent = moves.text.find("E+");
        exponent != std::string::npos && detail::is_digit(moves.text[0]))
        throw NotationError("a spreadsheet has rounded these moves as a number; format the column as text",
                            moves.offset);
    const Position start =
        board.text.empty() ? game : at_offset(board.offset, [&] { return parse_typed_board(game, whole); });
    return at_offset(moves.offset, [&] { return parse_typed_moves(start, moves.text); });
}

// A sheet may have a title above its header. One word alone is too little to go by there.
std::optional<std::size_t> offset_of_csv_header(std::string_view text, std::size_t head) {
    constexpr int most_title_lines = 5;
    const std::string_view sample = text.substr(0, head + 100'000);
    std::size_t at = head;
    for (int line = 0; line <= most_title_lines && at < sample.size(); ++line) {
        try {
            const std::vector<CsvField> header = CsvRows(sample, at).next();
            const CsvColumns columns(header);
            if ((columns.moves || columns.board) && (line == 0 || header.size() > 1)) return at;
        } catch (const NotationError&) {
            return std::nullopt;
        }
        at = std::min(sample.find('\n', at), sample.size()) + 1;
    }
    return std::nullopt;
}

}  // namespace

bool is_csv(std::string_view head) { return offset_of_csv_header(head, 0).has_value(); }

void read_csv(std::string_view text, const Position& game, const OnGame& on_game) {
    const std::size_t head = offset_of_head(text);
    CsvRows rows(text, offset_of_csv_header(text, head).value_or(head));
    const std::vector<CsvField> header = rows.next();
    const CsvColumns columns(header);
    for (std::vector<CsvField> row = rows.next(); !row.empty(); row = rows.next()) {
        const bool is_blank = std::ranges::all_of(row, [](const CsvField& field) { return field.text.empty(); });
        if (is_blank || (row.size() == 1 && row[0].text.starts_with('#'))) continue;
        // Unquoted commas between moves would otherwise cut the game short without a word.
        if (row.size() > header.size() && !row[header.size()].text.empty())
            throw NotationError("this row has more columns than the header; put quotes around a field with commas",
                                row[header.size()].offset);
        if (std::optional<Line> line = csv_line(game, columns, row))
            on_game({.line = std::move(*line)}, row.front().offset);
    }
}

}  // namespace taikai

// There may be a billion records, so their text is put together by hand.
#include <algorithm>
#include <cmath>

#include <fmt/compile.h>

#include <taikai/output/json_writer.hpp>
#include <taikai/output/move_records.hpp>

namespace taikai {
namespace {

template <class Number>
void append_number(std::string_view key, const std::optional<Number>& number, std::string& out) {
    out += key;
    if (number && std::isfinite(static_cast<double>(*number)))
        fmt::format_to(std::back_inserter(out), FMT_COMPILE("{}"), *number);
    else out += "null";
}

std::size_t plies_of(const GameRecord& game) {
    if (game.named_moves.empty()) return game.line.moves.size();
    return static_cast<std::size_t>(std::ranges::count(game.named_moves, ' ')) + 1;
}

}  // namespace

void append_scores(const MoveRecord* record, std::string& out) {
    if (record == nullptr || record->scores.empty()) {
        out += "null";
        return;
    }
    char separator = '{';
    for (const auto& [move, score] : record->scores) {
        out += std::exchange(separator, ',');
        out += json_string(move);
        append_number(":", std::optional(score), out);
    }
    out += '}';
}

void append_record_fields(const MoveRecord* record, std::string& out) {
    static const MoveRecord none{.seconds = NAN};
    const MoveRecord& shown = record != nullptr ? *record : none;
    append_number(R"("value":)", shown.value, out);
    append_number(R"(,"depth":)", shown.depth, out);
    append_number(R"(,"nodes":)", shown.nodes, out);
    append_number(R"(,"seconds":)", std::optional(shown.seconds), out);
    out += R"(,"scores":)";
    append_scores(record, out);
}

std::string records_json(const GameRecord& game) {
    std::string text = "[";
    for (std::size_t ply = 0, plies = plies_of(game); ply < plies; ++ply) {
        if (ply > 0) text += ',';
        const MoveRecord* record = record_at(game.records, ply);
        text += record != nullptr ? "{" : "null";
        if (record == nullptr) continue;
        append_record_fields(record, text);
        text += '}';
    }
    return text + ']';
}

}  // namespace taikai

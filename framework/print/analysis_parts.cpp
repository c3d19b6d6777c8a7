#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include <taikai/analysis/positions.hpp>
#include <taikai/base/text.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/print/analysis_parts.hpp>

namespace taikai {
namespace {

// "wins", "draws", or where the score is a margin, "loses by 4".
std::string final_score_text(const Position& game, int score) {
    if (score == 0) return "draws";
    const std::string verb = score > 0 ? "wins" : "loses";
    return game.description().score_is_margin() ? fmt::format("{} by {}", verb, std::abs(score)) : verb;
}

}  // namespace

void print_boards(Page& page, std::span<const CaptionedBoard> boards) {
    constexpr std::size_t widest_page = 100;
    constexpr std::size_t indent = 4;
    const std::size_t page_width = std::clamp(page.width().value_or(widest_page), indent, widest_page) - indent;
    constexpr std::size_t gap = 3;
    std::size_t caption_height = 0;
    for (const CaptionedBoard& board : boards) caption_height = std::max(caption_height, board.caption.size());
    std::vector<std::vector<std::string>> blocks;
    std::size_t width = 0;
    for (const CaptionedBoard& board : boards) {
        std::vector<std::string>& block = blocks.emplace_back(board.caption);
        block.resize(caption_height);
        for (std::string& line : draw_board(board.position, board.style)) block.push_back(std::move(line));
        for (const std::string& line : block) width = std::max(width, display_width(line));
    }
    const std::size_t across = std::max<std::size_t>(1, (page_width + gap) / (width + gap));
    for (std::size_t first = 0; first < blocks.size(); first += across) {
        std::vector<std::string> lines(blocks[first].size());
        for (std::size_t row = 0; row < lines.size(); ++row) {
            for (std::size_t i = first; i < std::min(first + across, blocks.size()); ++i)
                lines[row] += blocks[i][row] + std::string(width + gap - display_width(blocks[i][row]), ' ');
            lines[row].erase(lines[row].find_last_not_of(' ') + 1);
        }
        while (lines.front().empty()) lines.erase(lines.begin());
        page.drawing(lines);
    }
}

void print_played_and_right(Page& page, const Position& before, const JudgedMove& played, const JudgedMove& right) {
    const auto board = [&](const std::string& label, const JudgedMove& judged) {
        return CaptionedBoard{before.after(judged.move),
                              {.highlighted_cells = before.move_path(judged.move)},
                              {label + judged.text, final_score_text(before, judged.score)}};
    };
    print_boards(page, std::array{board("played ", played), board("right: ", right)});
}

std::string game_heading(const Position& game) {
    const std::size_t colon = game.game().find(':');
    if (colon == std::string_view::npos) return std::string(game.title());
    return fmt::format("{} ({})", game.title(), game.game().substr(colon + 1));
}

void write_document(std::ostream& out, const Position& game, const std::function<void(JsonWriter&)>& write_fields) {
    JsonWriter json(out);
    json.object([&] {
        json.field("format_version", 1);
        json.field("game", game.game());
        write_fields(json);
    });
}

void add_board(Row& row, const Position& position) {
    row.add({"board", "", in_json}, board_text(position));
    row.add({"side", "", in_json}, std::string(1, position.mark(position.side())));
    if (position.plugin_game() != nullptr) row.add({"position_text", "", in_json}, position_text(position));
}

void write_unanswered_fields(JsonWriter& json, const Unanswered& unanswered) {
    json.field("complete", !unanswered.any());
    write_list(json, "failures", unanswered.failures, [](Row& row, const Failure& failure) {
        row.add({"position"}, text_to_reproduce(failure.line));
        row.add({"ai"}, failure.ai);
        row.add({"kind"}, fault_names[static_cast<std::size_t>(failure.kind)]);
        row.add({"message"}, failure.cause);
    });
}

}  // namespace taikai

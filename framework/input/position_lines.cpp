// One position a line: a move list, a board, OBF, or Pascal Pons's format.
#include <algorithm>

#include <fmt/format.h>

#include <taikai/base/error.hpp>
#include <taikai/base/text.hpp>
#include <taikai/input/scalars.hpp>
#include <taikai/input/text_file.hpp>

#include "game_formats.hpp"

namespace taikai {
namespace {

// Removes the next line or field from `rest`, and returns it trimmed.
std::string_view take_until(char separator, std::string_view& rest) {
    const std::string_view part = rest.substr(0, rest.find(separator));
    rest.remove_prefix(std::min(rest.size(), part.size() + 1));
    return trimmed(part);
}

// Reads one line. Its errors are NotationErrors whose offsets count from the start of `text`, the whole file.
class PositionLine {
public:
    PositionLine(const Position& game, std::string_view text) : game_(game), text_(text) {}

    FilePosition read(std::string_view content) const {
        try {
            return read_with_scores(content);
        } catch (const NotationError& first_error) {
            const std::string_view head = content.substr(0, content.find(';'));
            const bool has_only_cells = head.find_first_not_of("XOxo-. \t") == std::string_view::npos;
            if (has_only_cells || resembles_board(game_, head)) throw;
            try {
                return {.line = within(content, [&] { return parse_named_moves(game_, content); })};
            } catch (const NotationError& error) {
                // The reading that got further is the one that was meant.
                if (error.offset > first_error.offset) throw;
            }
            throw;
        }
    }

private:
    FilePosition read_with_scores(std::string_view content) const {
        std::string_view head = take_until(';', content);
        FilePosition found;
        if (head.empty()) throw error_at(head, "expected a move list or a board");
        if (is_board(head)) {
            found.line = Line(within(head, [&] { return parse_typed_board(game_, head); }));
        } else {
            found.score = take_score(head);
            found.line = within(head, [&] { return parse_typed_moves(game_, head); });
        }
        while (!content.empty())
            if (const std::string_view field = take_until(';', content); !field.empty()) add_move_score(field, found);
        if (!found.move_scores.empty())
            found.score = std::ranges::max(found.move_scores, {}, &std::pair<Move, int>::second).second;
        return found;
    }

    NotationError error_at(std::string_view part, const std::string& cause, std::size_t offset = 0) const {
        return NotationError(cause, static_cast<std::size_t>(part.data() - text_.data()) + offset);
    }

    template <class Parser>
    std::invoke_result_t<Parser> within(std::string_view part, Parser parser) const {
        try {
            return parser();
        } catch (const NotationError& error) {
            throw error_at(part, error.what(), error.offset);
        } catch (const InputError& error) {
            throw error_at(part, "the score: " + error.cause);
        }
    }

    // A plugin's board may be any text, so it is whatever does not start with a legal move, unless both fail.
    bool is_board(std::string_view head) const {
        const bool is_built_in = game_.plugin_game() == nullptr;
        if (is_built_in && std::string_view("XOxo-.").find(head.front()) != head.npos) return true;
        // The first test only saves time, in a long file of moves.
        const bool starts_with_move =
            is_built_in && head.size() > 1 && find_move(game_, head.substr(0, game_.move_text(0).size()));
        if (!starts_with_move && resembles_board(game_, head)) return true;
        if (is_built_in) return false;
        if (!reads_boards(game_)) return false;
        std::size_t moves_end = 0;
        try {
            parse_moves(game_, head);
            return false;
        } catch (const NotationError& error) {
            moves_end = error.offset;
        }
        try {
            parse_board(game_, head);
            return true;
        } catch (const NotationError&) {
            return moves_end == 0 && head.find_first_of(" \t,") > position_text(game_).size() / 2;
        }
    }

    int score(std::string_view text) const {
        const int most = std::max(game_.cells(), game_.max_score());  // scores count discs, or the moves to spare
        return static_cast<int>(within(text, [&] { return parse_integer(text, "", -most, most); }));
    }

    // Pons's format is a run of moves, a space and a score.
    std::optional<int> take_score(std::string_view& head) const {
        const std::size_t gap = head.find_last_of(" \t,");
        if (gap == std::string_view::npos || gap + 1 == head.size()) return std::nullopt;
        const std::string_view last = head.substr(gap + 1);
        if (last.find_first_not_of("+-0123456789") != std::string_view::npos) return std::nullopt;
        if (game_.description().move_target == MoveTarget::code && could_be_move(last)) return std::nullopt;
        if (is_moves(last) && !could_be_scored(trimmed(head.substr(0, gap + 1)), last)) return std::nullopt;
        head = head.substr(0, head.find_last_not_of(" \t,", gap) + 1);
        return score(last);
    }

    // Where moves are numbers, or numbers joined as in 11-15, a score needs its sign.
    bool could_be_move(std::string_view last) const {
        const char first = game_.legal_move_text(game_.moves().front()).front();
        return detail::is_digit(first) && detail::is_digit(last.front());
    }

    bool is_moves(std::string_view digits) const {
        return std::ranges::all_of(digits, [&](char digit) { return find_move(game_, {&digit, 1}).has_value(); });
    }

    // Columns are digits too, so moves written singly or in pairs, and scores that no win could have, stay moves.
    bool could_be_scored(std::string_view moves, std::string_view number) const {
        if (moves.size() <= 2 || moves.find_first_of(" \t,") != std::string_view::npos || number.size() > 2)
            return false;
        return std::stoi(std::string(number)) <= (game_.cells() + 1 - std::ssize(moves)) / 2;
    }

    // OBF: "G8:+18". It writes a pass as PS or PA.
    void add_move_score(std::string_view field, FilePosition& found) const {
        const std::size_t colon = field.rfind(':');
        const std::string_view written = trimmed(field.substr(0, colon));
        const std::string name = game_.plugin_game() != nullptr ? std::string(written) : lower_case(written);
        const bool is_pass = game_.rules().pass != no_move && (lower_case(name) == "ps" || lower_case(name) == "pa");
        const std::optional<Move> move = find_move(found.line.position, is_pass ? "pass" : name);
        if (colon == std::string_view::npos || !move) {
            throw error_at(field,
                           fmt::format("expected a move and its score, such as {}:+2, but found {}{}",
                                       game_.move_text(game_.plugin_game() != nullptr ? game_.moves().front() : 0),
                                       in_quotes(field), lookalike_note(field)));
        }
        if (!found.line.position.is_legal(*move)) throw error_at(field, name + " has a score but is illegal here");
        if (std::ranges::count(found.move_scores, *move, &std::pair<Move, int>::first) > 0)
            throw error_at(field, name + " has two scores");
        found.move_scores.emplace_back(*move, score(trimmed(field.substr(colon + 1))));
    }

    const Position& game_;
    std::string_view text_;
};

// Edax starts its comments with %.
std::string_view without_comment(std::string_view line) {
    return trimmed(line.substr(0, std::min({line.find('#'), line.find('%'), line.find("//")})));
}

}  // namespace

void read_position_lines(std::string_view text, const Position& game, const OnGame& on_game) {
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view content = without_comment(take_until('\n', rest));
        if (content.empty()) continue;
        on_game(PositionLine(game, text).read(content), static_cast<std::size_t>(content.data() - text.data()));
    }
}

}  // namespace taikai

#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/input/text_file.hpp>
#include <taikai/input/typed.hpp>

namespace taikai {
namespace {

constexpr std::string_view move_gaps = " \t\r\n,;";
// Around moves, in lists that were copied from code and in annotated games.
constexpr std::string_view decorations = "[](){}\"'!?./|>";

bool has_digit(std::string_view text) { return std::ranges::any_of(text, detail::is_digit); }

std::string first_move_name(const Position& game) {
    const Position start = game.start();
    return start.legal_move_text(start.moves().front());
}

// The length of the word for a pass that starts the text, or 0.
std::size_t leading_pass(std::string_view text) {
    for (const std::string_view word : {"pass", "pa", "ps", "パス"})
        if (detail::starts_with_any_case(text, word)) return word.size();
    return 0;
}

class TypedMoves {
public:
    TypedMoves(const Position& start, std::string_view typed)
        : plain_(typed),
          text_(plain_.text),
          line_(start),
          moves_are_numbers_(has_digit(first_move_name(start).substr(0, 1))) {}

    Line read(bool may_have_name) {
        try {
            while (skip_gaps() && !skip_result() && !(may_have_name && is_at_name()))
                if (!skip_move_number() && !skip_decoration()) play_move();
            if (line_.moves.empty()) throw NotationError("expected moves, but found " + in_quotes(text_));
        } catch (const NotationError& error) {
            throw NotationError(error.what(),
                                plain_.offset_in_source(line_.moves.empty() && at_ >= text_.size() ? 0 : at_));
        }
        return line_;
    }

private:
    std::string_view rest() const { return text_.substr(at_); }
    // No name is longer, and a long run of moves must not be scanned for each of them.
    std::string_view word() const {
        const std::string_view ahead = rest().substr(0, TAIKAI_MOVE_TEXT_SIZE);
        return ahead.substr(0, ahead.find_first_of(move_gaps));
    }
    bool follows_gap() const { return at_ == 0 || move_gaps.find(text_[at_ - 1]) != std::string_view::npos; }

    // Returns whether anything is left.
    bool skip_gaps() {
        at_ = std::min(text_.find_first_not_of(move_gaps, at_), text_.size());
        return at_ < text_.size();
    }

    // As in 33-31, 1/2-1/2 or *. Where moves are numbers, it is one only once the game is over.
    bool skip_result() const {
        const std::string_view last = trimmed(rest());
        if (line_.moves.empty() || !follows_gap() || last.size() > 7) return false;
        if (last == "*") return true;
        const bool has_two_sides = last.find('-') > 0 && last.find('-') < last.size() - 1;
        const bool looks_like_one = has_two_sides && last.find_first_not_of("0123456789-/") == std::string_view::npos;
        return looks_like_one && (!moves_are_numbers_ || line_.position.is_over());
    }

    // A misspelt move must not pass for a name, so it needs three letters, no digit, and no move after it.
    bool is_at_name() const {
        const std::string_view first = word();
        const auto letters =
            std::ranges::count_if(first, [](unsigned char c) { return c >= 0x80 || std::isalpha(c) != 0; });
        if (line_.moves.empty() || !follows_gap() || letters < 3 || has_digit(first)) return false;
        if (leading_pass(first) == first.size()) return false;
        return std::ranges::none_of(words(rest()), [&](const std::string& later) {
            return has_digit(later) && detail::leading_move(line_.start.start(), later);
        });
    }

    bool skip_move_number() {
        const std::string_view ahead = word();
        const std::size_t digits = ahead.find_first_not_of("0123456789");
        if (digits == 0 || digits > 5 || (ahead[digits] != '.' && ahead[digits] != ':')) return false;
        const int number = std::stoi(std::string(ahead.substr(0, digits)));
        if (moves_are_numbers_ && !is_next_number(number, ahead.substr(digits).starts_with("..."))) {
            throw NotationError(in_quotes(ahead.substr(0, digits + 1)) +
                                " could be a move or a move's number; separate moves by spaces, or count from 1");
        }
        last_number_ = number;
        moves_at_last_number_ = line_.moves.size();
        at_ += digits + 1;
        return true;
    }

    bool is_next_number(int number, bool may_repeat) const {
        if (!last_number_) return line_.moves.empty() && (number == 1 || line_.starts_from_board());
        const bool has_moved = line_.moves.size() > moves_at_last_number_;
        return has_moved && (number == *last_number_ + 1 || (may_repeat && number == *last_number_));
    }

    bool skip_decoration() {
        const char c = text_[at_];
        // In "4455 -3" the dash is the sign of a score.
        const bool is_sign = c == '-' && follows_gap() && has_digit(rest().substr(1, 1));
        const bool may_be_one = (c == '-' && !is_sign) || decorations.find(c) != std::string_view::npos;
        if (!may_be_one || detail::leading_move(line_.position, word())) return false;
        ++at_;
        return true;
    }

    void play_move() {
        std::string_view name = word();
        ++written_;
        if (const std::size_t length = leading_pass(name); length > 0 && line_.play_forced_pass()) {
            at_ += length;
            return;
        }
        if (!find_move(line_.position, name)) name = name.substr(0, name.find_last_not_of(decorations) + 1);
        try {
            at_ += detail::play_leading_move(line_, name.empty() ? word() : name);
        } catch (const NotationError& error) {
            throw NotationError(fmt::format("move {}: {}", written_, error.what()));
        }
    }

    PlainText plain_;
    std::string_view text_;
    std::size_t at_ = 0;
    Line line_;
    bool moves_are_numbers_;
    int written_ = 0;
    std::optional<int> last_number_;
    std::size_t moves_at_last_number_ = 0;
};

Line parse_leniently(const Position& start, std::string_view text, bool may_have_name) {
    try {
        return parse_moves(start, text);
    } catch (const NotationError&) {
        return TypedMoves(start, text).read(may_have_name);
    }
}

}  // namespace

Line parse_typed_moves(const Position& start, std::string_view text) { return parse_leniently(start, text, false); }

Line parse_named_moves(const Position& start, std::string_view text) {
    // Where moves are words, a name could not be told from a misspelt one.
    if (!has_digit(first_move_name(start))) return parse_typed_moves(start, text);
    const std::size_t colon = text.find_first_of(":=\t");
    const std::string_view first_word = text.substr(0, std::min(colon, text.find(' ')));
    const bool starts_with_name = colon != std::string_view::npos && first_word.size() > 2 && !has_digit(first_word);
    if (!starts_with_name) return parse_leniently(start, text, true);
    try {
        if (trimmed(text.substr(colon + 1)).empty()) throw NotationError("expected moves after the name");
        return parse_typed_moves(start, text.substr(colon + 1));
    } catch (const NotationError& error) {
        throw NotationError(error.what(), colon + 1 + error.offset);
    }
}

void play_written_move(Line& line, std::string_view name, std::size_t offset, std::optional<int> side) {
    const std::size_t number = line.moves.size() + 1;
    try {
        const bool is_pass = name.empty() || name == "--" || name == "@@" || leading_pass(name) == name.size();
        // Some programs end a game with a pass by each side.
        if (is_pass && (line.position.is_over() || line.play_forced_pass())) return;
        if (name.empty()) throw NotationError("this is a pass, but there is a move to make");
        line.play_forced_pass();
        const Position& position = line.position;
        if (side && *side != position.side() && !position.is_over()) {
            const SideLook& mover = position.description().look.sides[static_cast<std::size_t>(position.side())];
            throw NotationError(fmt::format("{} is played out of turn; {} is to move", in_quotes(name), mover.name));
        }
        while (!name.empty())
            name.remove_prefix(detail::play_leading_move(line, name.substr(0, TAIKAI_MOVE_TEXT_SIZE)));
    } catch (const NotationError& error) {
        throw NotationError(fmt::format("move {}: {}", number, error.what()), offset);
    }
}

}  // namespace taikai

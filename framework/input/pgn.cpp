// Portable Game Notation, with any game's moves. Checkers calls it PDN.
#include <taikai/base/text.hpp>
#include <taikai/input/text_file.hpp>

#include "game_formats.hpp"

namespace taikai {
namespace {

class PgnReader {
public:
    PgnReader(std::string_view text, const Position& game, const OnGame& on_game)
        : text_(text), at_(offset_of_head(text)), game_(game), on_game_(on_game) {}

    void read_all() {
        while ((at_ = text_.find_first_not_of(" \t\n", at_)) != std::string_view::npos) {
            const char c = text_[at_];
            const bool starts_line = at_ == 0 || text_[at_ - 1] == '\n';
            if (c == ';' || (starts_line && (c == '%' || c == '#'))) at_ = text_.find('\n', at_);
            else if (c == '{') skip_comment();
            else if (c == '(') skip_variation();
            else if (c == '[') read_tag();
            else read_word();
        }
        end_game();
    }

private:
    void begin_game() {
        if (line_) return;
        line_.emplace(game_);
        begin_ = at_;
        has_moves_ = false;
    }

    void end_game() {
        if (line_) on_game_({.line = std::move(*line_)}, begin_);
        line_.reset();
    }

    void skip_comment() {
        const std::size_t end = text_.find('}', at_);
        if (end == std::string_view::npos) throw NotationError("this comment has no closing }", at_);
        at_ = end + 1;
    }

    void skip_variation() {
        const std::size_t begin = at_;
        for (std::size_t depth = 0; (at_ = text_.find_first_of("(){", at_)) != std::string_view::npos;) {
            if (text_[at_] == '{') skip_comment();
            else if (text_[at_++] == '(') ++depth;
            else if (--depth == 0) return;
        }
        throw NotationError("this variation has no closing bracket", begin);
    }

    // A value ends at a quote before the closing bracket, since many programs do not escape the others.
    void read_tag() {
        if (has_moves_) end_game();
        begin_game();
        constexpr std::size_t longest_tag = 10'000;
        const std::string_view ahead = text_.substr(at_, longest_tag);
        const std::string_view line = ahead.substr(0, ahead.find('\n'));
        const std::size_t open = line.find('"');
        std::size_t close = open;
        do close = close == std::string_view::npos ? close : line.find('"', close + 1);
        while (close != std::string_view::npos && !closes_tag(line, close));
        if (close == std::string_view::npos) throw NotationError(R"(expected a tag such as [Black "name"])", at_);
        use_tag(lower_case(trimmed(line.substr(1, open - 1))), line.substr(open + 1, close - open - 1), at_ + open + 1);
        at_ += line.find(']', close) + 1;
    }

    static bool closes_tag(std::string_view line, std::size_t quote) {
        const std::size_t backslashes = quote - 1 - line.find_last_not_of('\\', quote - 1);
        return backslashes % 2 == 0 && trimmed(line.substr(quote + 1)).starts_with(']');
    }

    void use_tag(const std::string& name, std::string_view value, std::size_t offset) {
        if (name == "fen") line_.emplace(at_offset(offset, [&] { return parse_typed_board(game_, value); }));
        if (name == "gametype") {
            const std::string_view number = value.substr(0, value.find(','));
            require_game(game_, game_numbered(&KnownGame::pdn_number, number), "GameType " + std::string(number),
                         offset);
        }
        // It may also hold other things, such as "Standard".
        if (const KnownGame* named = name == "variant" ? game_titled(value) : nullptr)
            require_game(game_, named, value, offset);
        if (name == "size") require_size(game_, value, offset);
    }

    bool is_result(std::string_view word) const {
        if (word == "*") return true;
        const std::size_t dash = word.find('-');
        if (dash == 0 || dash >= word.size() - 1 || word.find_first_not_of("0123456789-/½") != std::string_view::npos)
            return false;
        // In a game whose moves look like scores, only the few usual results are one.
        const bool is_usual = word.size() == 3 ? word.find_first_not_of("012-") == std::string_view::npos
                                               : word.find_first_of("/½") != std::string_view::npos;
        if (game_.description().move_target != MoveTarget::code) return true;
        return is_usual && !(line_ && find_move(line_->position, word));
    }

    void read_word() {
        const std::size_t end = std::min(text_.find_first_of(" \t\n{([;", at_), text_.size());
        std::string_view word = text_.substr(at_, end - at_);
        if (is_result(word)) {
            // Another game's first move may look like a score.
            if (line_ && line_->moves.empty()) refuse_moves_of_another_game(at_);
            end_game();
        } else if (!word.starts_with('$')) {
            begin_game();
            has_moves_ = true;
            const std::size_t digits = word.find_first_not_of("0123456789");
            if (digits != std::string_view::npos && word[digits] == '.')
                word.remove_prefix(std::min(word.find_first_not_of('.', digits), word.size()));
            const std::size_t offset = end - word.size();
            word = word.substr(0, word.find_last_not_of("!?") + 1);
            if (!word.empty()) play(word, offset);
        }
        at_ = end;
    }

    void play(std::string_view word, std::size_t offset) {
        try {
            play_written_move(*line_, word, offset);
        } catch (const NotationError&) {
            refuse_moves_of_another_game(offset);
            throw;
        }
    }

    void refuse_moves_of_another_game(std::size_t offset) const {
        if (const KnownGame* other = game_of_moves(text_.substr(begin_))) require_game(game_, other, "", offset);
    }

    std::string_view text_;
    std::size_t at_;
    const Position& game_;
    const OnGame& on_game_;
    std::optional<Line> line_;
    std::size_t begin_ = 0;
    bool has_moves_ = false;
};

}  // namespace

bool is_pgn(std::string_view head) {
    if (!head.starts_with('[')) return false;
    const std::string_view tag = trimmed(head.substr(1, 100));
    const std::string_view name = trimmed(tag.substr(0, tag.find('"')));
    const auto is_in_name = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
    return !name.empty() && name.size() < tag.size() && std::ranges::all_of(name, is_in_name);
}

void read_pgn(std::string_view text, const Position& game, const OnGame& on_game) {
    PgnReader(text, game, on_game).read_all();
}

}  // namespace taikai

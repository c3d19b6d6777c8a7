#include <algorithm>

#include <fmt/format.h>

#include <taikai/base/error.hpp>
#include <taikai/base/files.hpp>
#include <taikai/base/text.hpp>
#include <taikai/input/text_file.hpp>

#include "game_formats.hpp"

namespace taikai {
namespace {

constexpr std::size_t largest_position_file = std::size_t{256} << 20;

// Null for plain lines.
ReadGames reader_of_games(std::string_view text) {
    const std::string_view head = text.substr(offset_of_head(text));
    if (is_ggf(head)) return read_ggf;
    if (is_sgf(head)) return read_sgf;
    if (is_pgn(head)) return read_pgn;
    if (is_json(head)) return read_json_games;
    return is_csv(head) ? read_csv : nullptr;
}

// Names and comments in game files come in any encoding, and nothing is taken from them.
std::string decode_games(std::string bytes, const std::string& name) {
    const std::string sample = valid_utf8(std::string_view(bytes).substr(0, 100'000));
    const bool is_wide = sample.find('\0') != std::string::npos;
    return decode_text(!is_wide && reader_of_games(sample) != nullptr ? valid_utf8(bytes) : std::move(bytes), name);
}

// For a file that does not say which game it is of.
std::optional<Position> other_game_of(std::string_view text, ReadGames read, const Position& game,
                                      std::size_t telling_plies) {
    struct FirstGame {
        std::size_t plies;
    };
    const auto stop = [](const FilePosition& found, std::size_t /*offset*/) {
        throw FirstGame{found.line.moves.size()};
    };
    for (const Position& other : all_games()) {
        try {
            if (other.game() != game.game()) read(text, other, stop);
        } catch (const FirstGame& first) {
            if (first.plies >= telling_plies) return other;
        } catch (const NotationError&) {
            continue;
        }
    }
    return std::nullopt;
}

// Where any empty cell may be played, another game's moves are legal too. So many of them in a row are no chance.
void refuse_moves_of_other_game(std::string_view text, ReadGames read, const Position& game) {
    constexpr std::size_t telling_plies = 24;
    const std::optional<Position> other = other_game_of(text, read, game, telling_plies);
    if (other && other->description().move_target == MoveTarget::cell && known_game(*other) != known_game(game))
        require_game(game, known_game(*other), other->game(), offset_of_head(text));
}

void parse_text_positions(std::string_view text, const std::string& name, const Position& game,
                          const std::function<void(FilePosition)>& action) {
    const ReadGames of_games = reader_of_games(text);
    const ReadGames read = of_games != nullptr ? of_games : read_position_lines;
    std::size_t line_number = 1;
    std::size_t counted_up_to = 0;
    bool has_any = false;
    try {
        if (of_games != nullptr) refuse_moves_of_other_game(text, read, game);
        read(text, game, [&](FilePosition found, std::size_t offset) {
            line_number += std::ranges::count(text.substr(counted_up_to, offset - counted_up_to), '\n');
            counted_up_to = offset;
            found.line_number = line_number;
            has_any = true;
            action(std::move(found));
        });
    } catch (const NotationError& error) {
        std::string cause = printable(error.what());
        const bool may_be_other_game = !has_any && cause.starts_with("move ");
        if (const auto other = may_be_other_game ? other_game_of(text, read, game, 6) : std::nullopt)
            cause += fmt::format("; these are moves of {}", other->game());
        throw InputError(place_in(text, std::min(error.offset, text.size()), name), cause);
    }
}

std::optional<Line> as_one_game(std::string_view text, const Position& game) {
    if (reader_of_games(text) != nullptr) return std::nullopt;
    std::string content;
    for (const std::string& line : split(text, '\n'))
        if (!trimmed(line).starts_with('#')) content += line + '\n';
    try {
        if (resembles_board(game, content)) return Line(parse_typed_board(game, content));
        return parse_typed_moves(game, content);
    } catch (const NotationError&) {
        return std::nullopt;
    }
}

std::string without_cut_game(const std::string& bytes) {
    return is_wthor(bytes) ? with_whole_wthor_games(bytes)
                           : bytes.substr(0, bytes.size() / 4 * 4);  // whole units of UTF-32
}

FilePosition cut_after(const FilePosition& whole, std::size_t plies) {
    FilePosition cut{.line = Line(whole.line.start), .line_number = whole.line_number};
    for (const Move move : std::span(whole.line.moves).first(plies)) cut.line.play(move);
    return cut;
}

}  // namespace

std::size_t offset_of_head(std::string_view text) {
    std::size_t at = 0;
    while ((at = text.find_first_not_of(" \t\r\n", at)) != std::string_view::npos) {
        const std::string_view rest = text.substr(at);
        if (rest.starts_with("\ufeff")) at += 3;
        else if (rest.starts_with('#') || rest.starts_with('%') || rest.starts_with("//")) at = text.find('\n', at);
        else return at;
    }
    return text.size();
}

void require_game(const Position& game, const KnownGame* named, std::string_view written, std::size_t offset) {
    if (named != nullptr && named == known_game(game)) return;
    const std::string title = named != nullptr ? std::string(named->title) : in_quotes(written);
    throw NotationError(fmt::format("this is a game of {}, not of {}", title, game.game()), offset);
}

void require_size(const Position& game, std::string_view size, std::size_t offset) {
    const GameDescription& board = game.description();
    if (size == std::to_string(board.width) || size == fmt::format("{}:{}", board.width, board.height)) return;
    throw NotationError(
        fmt::format("this game is on a board of size {}, but that of {} is {}; give the game its `size`",
                    in_quotes(size), game.game(), board.width),
        offset);
}

void parse_positions(std::string bytes, const std::string& name, const Position& game, const OnPosition& action) {
    bool has_any = false;
    const auto pass_on = [&](const FilePosition& found) {
        has_any = true;
        action(found);
    };
    if (is_wthor(bytes)) read_wthor(bytes, name, game, pass_on);
    else parse_text_positions(decode_games(std::move(bytes), name), name, game, pass_on);
    if (!has_any) throw InputError(name, "this file holds no position");
}

void read_position_file(const PositionFile& file, const Position& game, const OnPosition& action) {
    const auto cut = [&](const FilePosition& whole) {
        const bool is_longer = file.plies && std::ssize(whole.line.moves) > *file.plies;
        action(is_longer ? cut_after(whole, static_cast<std::size_t>(*file.plies)) : whole);
    };
    parse_positions(read_file_bytes(file.path, largest_position_file), shown_path(file.path), game.start(), cut);
}

std::optional<std::string> read_opening_file(const PositionFile& file, const Position& game, const OnPosition& action) {
    const std::string name = shown_path(file.path);
    std::uint64_t finished = 0;
    bool has_any = false;
    read_position_file(file, game, [&](const FilePosition& found) {
        if (!found.line.position.is_over()) {
            has_any = true;
            action(found);
        } else if (file.plies) {
            ++finished;
        } else {
            throw InputError(fmt::format("{}:{}:1", name, found.line_number),
                             "the game is already over in this opening; to use only its beginning, give `plies`");
        }
    });
    if (!has_any) throw InputError(name, "every game in this file is over by then; give fewer `plies`");
    if (finished == 0) return std::nullopt;
    return fmt::format("{}: {} ended within {} plies, and {} left out.", file.path.filename().string(),
                       counted(finished, "game"), file.plies.value_or(0), finished == 1 ? "is" : "are");
}

std::vector<Line> parse_pasted_games(const std::string& bytes, const std::string& name, const Position& game,
                                     Portion portion) {
    std::vector<Line> lines;
    if (portion == Portion::whole && !is_wthor(bytes))
        if (std::optional<Line> one = as_one_game(decode_games(bytes, name), game)) return {std::move(*one)};
    try {
        parse_positions(portion == Portion::whole ? bytes : without_cut_game(bytes), name, game,
                        [&](const FilePosition& found) { lines.push_back(found.line); });
        if (portion == Portion::beginning && lines.size() > 1) lines.pop_back();
    } catch (const InputError&) {
        if (portion == Portion::whole || lines.empty()) throw;
    }
    return lines;
}

Line parse_pasted_moves(const Position& start, std::string_view moves) {
    const ReadGames read = reader_of_games(moves);
    if (read == nullptr || read == read_csv || start != start.start()) return parse_typed_moves(start, moves);
    std::string text(moves);
    std::ranges::replace(text, '\r', ' ');
    std::optional<Line> line;
    read(text, start, [&](FilePosition found, std::size_t offset) {
        if (line) throw NotationError("these are several games, where one is wanted", offset);
        line = std::move(found.line);
    });
    return line.value_or(Line(start));
}

}  // namespace taikai

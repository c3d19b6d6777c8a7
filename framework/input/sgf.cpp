// The Smart Game Format.
#include <fmt/format.h>

#include <taikai/base/text.hpp>
#include <taikai/input/text_file.hpp>

#include "game_formats.hpp"
#include "properties.hpp"

namespace taikai {
namespace {

class SgfGame {
public:
    explicit SgfGame(const Position& game) : game_(game), width_(game.description().width), line_(game) {}

    Line read(std::span<const Property> properties, std::size_t offset) {
        if (const Property* number = find_property(properties, "GM")) {
            require_game(game_, game_numbered(&KnownGame::sgf_number, number->value),
                         fmt::format("GM[{}]", number->value), number->offset);
        }
        if (const auto objection = objection_of(Standard::sgf, game_)) throw NotationError(*objection, offset);
        if (const Property* size = find_property(properties, "SZ")) require_size(game_, size->value, size->offset);

        const auto first_move = std::ranges::find_if(properties, is_move);
        set_up({properties.begin(), first_move}, first_move != properties.end() ? &*first_move : nullptr);
        for (const Property& property : std::span(first_move, properties.end())) {
            if (is_setup(property)) throw NotationError("pieces are set up in the middle of the game", property.offset);
            if (is_move(property) && !play(property)) break;
        }
        return line_;
    }

private:
    static bool is_move(const Property& property) { return property.name == "B" || property.name == "W"; }
    static bool is_setup(const Property& property) {
        return property.name == "AB" || property.name == "AW" || property.name == "AE";
    }

    // As dc, or as d3.
    std::pair<int, int> point_of(std::string_view written, std::size_t offset) const {
        const std::string text = lower_case(written);
        const bool has_number =
            text.size() > 1 && text.size() < 4 && std::all_of(text.begin() + 1, text.end(), detail::is_digit);
        if (has_number || text.size() == 2) {
            const int x = text[0] - 'a';
            const int y = has_number ? std::stoi(text.substr(1)) - 1 : text[1] - 'a';
            if (x >= 0 && x < width_ && y >= 0 && y < game_.description().height) return {x, y};
        }
        throw NotationError(fmt::format("{} is no cell in {}", in_quotes(written), game_.game()), offset);
    }

    // A value may be a rectangle, by two of its corners.
    void place_pieces(const Property& property, std::string& board) const {
        const std::size_t colon = property.value.find(':');
        const auto [left, top] = point_of(property.value.substr(0, colon), property.offset);
        const auto [right, bottom] = point_of(property.value.substr(colon + 1), property.offset);
        const char sign = property.name == "AE" ? '-' : game_.mark(property.name == "AB" ? 0 : 1);
        for (int y = top; y <= bottom; ++y)
            for (int x = left; x <= right; ++x) board.at(static_cast<std::size_t>(y) * width_ + x) = sign;
    }

    void set_up(std::span<const Property> properties, const Property* first_move) {
        const auto first_setup = std::ranges::find_if(properties, is_setup);
        if (first_setup == properties.end()) {
            // Some servers let White begin a game of connection, between the other two edges.
            is_mirrored_ = game_.description().look.coloured_edges && first_move != nullptr && first_move->name == "W";
            return;
        }
        std::string board(static_cast<std::size_t>(game_.cells()), '-');
        for (const Property& property : properties)
            if (is_setup(property)) place_pieces(property, board);

        const Property* player = find_property(properties, "PL");
        int side = std::ranges::count(board, game_.mark(0)) > std::ranges::count(board, game_.mark(1)) ? 1 : 0;
        if (player != nullptr) side = player->value == "W" || player->value == "2" ? 1 : 0;
        else if (first_move != nullptr) side = first_move->name == "W" ? 1 : 0;
        try {
            line_ = Line(parse_board(game_, board + ' ' + game_.mark(side)));
        } catch (const NotationError& error) {
            throw NotationError(fmt::format("the pieces that are set up: {}", error.what()), first_setup->offset);
        }
    }

    // Returns false once the game has ended.
    bool play(const Property& move) {
        const std::string word = lower_case(move.value);
        if (word == "resign" || word == "forfeit") return false;
        if (word.starts_with("swap")) {
            if (line_.moves.size() != 1) throw NotationError("a swap can only follow the first move", move.offset);
            // Turning the first stone over is the same game as leaving it, mirrored and with the colours exchanged.
            is_mirrored_ = is_mirrored_ != (word != "swap-sides");
            return true;
        }
        std::string name;
        const bool is_pass = word.empty() || word == "pass" || (word == "tt" && width_ < 20);
        if (!is_pass) {
            auto [x, y] = point_of(word, move.offset);
            if (is_mirrored_) std::swap(x, y);
            name = game_.description().cell_name(y * width_ + x);
        }
        play_written_move(line_, name, move.offset, (move.name == "W") != is_mirrored_ ? 1 : 0);
        return true;
    }

    const Position& game_;
    int width_;
    Line line_;
    bool is_mirrored_ = false;
};

}  // namespace

bool is_sgf(std::string_view head) { return !first_game_tree(head).empty(); }

void read_sgf(std::string_view text, const Position& game, const OnGame& on_game) {
    read_properties(text, offset_of_head(text), true, [&](std::span<const Property> properties, std::size_t offset) {
        on_game({.line = SgfGame(game).read(properties, offset)}, offset);
    });
}

}  // namespace taikai

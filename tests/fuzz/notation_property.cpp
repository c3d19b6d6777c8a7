#include <cmath>
#include <utility>

#include <taikai/base/error.hpp>
#include <taikai/base/text.hpp>
#include <taikai/games/notation.hpp>
#include <taikai/input/position_file.hpp>
#include <taikai/input/scalars.hpp>
#include <taikai/input/text_file.hpp>
#include <taikai/input/typed.hpp>

#include "properties.hpp"

namespace taikai::fuzz {
namespace {

void check_line(const Line& line) {
    const Position& position = line.position;
    require(parse_moves(line.start, moves_text(position, line.moves)) == line, "moves read back");
    require(parse_board(position, position_text(position)) == position, "a board reads back");
    require(position.is_over() == position.moves().empty(), "an unfinished game has a move");
    for (const Move move : position.moves())
        require(position.after(move).empties() == position.empties() - (move == position.rules().pass ? 0 : 1),
                "a move fills one cell");
}

template <class Parser>
bool check_one_position(std::string_view input, Parser parser) {
    Line line;
    try {
        line = parser();
    } catch (const NotationError& error) {
        require(error.offset <= input.size(), "an error lies inside the text");
        return false;
    }
    check_line(line);
    return true;
}

bool check_position_file(std::string_view input, const Position& game) {
    try {
        std::size_t last = 0;
        parse_positions(std::string(input), "file", game, [&](const FilePosition& found) {
            require(found.line_number >= std::exchange(last, found.line_number), "lines come in order");
            for (const auto& [move, score] : found.move_scores)
                require(found.line.position.is_legal(move) && score <= *found.score, "scores are of legal moves");
            check_line(found.line);
        });
        return true;
    } catch (const InputError& error) {
        require(error.place.starts_with("file") && printable(error.cause) == error.cause, error.what());
        return false;
    }
}

void check_scalars(std::string_view input) {
    const auto attempt = [](auto check) {
        try {
            require(check(), "a number is in range");
        } catch (const InputError& error) {
            require(error.place == "here", "an error names its place");
        }
    };
    attempt([&] { return static_cast<double>(parse_integer(input, "here", -9999, 9999)) == parse_real(input, ""); });
    attempt([&] { return static_cast<double>(parse_unsigned(input, "here")) == parse_real(input, ""); });
    attempt([&] { return std::isfinite(parse_real(input, "here")); });
    attempt([&] { return parse_duration(input, "here").count() >= 0; });
    attempt([&] { return parse_bytes(input, "here") <= 1ULL << 50; });
}

}  // namespace

bool check_notation(std::string_view input) {
    check_scalars(input);
    bool accepted = false;
    for (const Position& game : all_games()) {
        accepted |= check_one_position(input, [&] { return parse_moves(game, input); });
        accepted |= check_one_position(input, [&] { return Line(parse_board(game, input)); });
        accepted |= check_one_position(input, [&] { return parse_pasted_moves(game, input); });
        accepted |= check_one_position(input, [&] { return Line(parse_typed_board(game, input)); });
        accepted |= check_position_file(input, game);
    }
    return accepted;
}

}  // namespace taikai::fuzz

#include <taikai/base/replace.hpp>
#include <taikai/base/text.hpp>
#include <taikai/engine/typed_move.hpp>
#include <taikai/games/notation.hpp>

namespace taikai {
namespace {

bool is_small_number(const std::string& word) {
    return !word.empty() && word.size() < 5 && std::ranges::all_of(word, detail::is_digit);
}

bool takes_cells_as_numbers(const GameDescription& game) {
    if (game.move_target != MoveTarget::cell) return false;
    for (int cell = 0; cell < game.cells(); ++cell)
        if (is_small_number(game.cell_name(cell))) return false;
    return true;
}

std::optional<Move> numbered_cell(const GameDescription& game, const std::string& text) {
    const std::vector<std::string> numbers = words(replaced(text, {{",", " "}, {"、", " "}, {"(", " "}, {")", " "}}));
    if (!takes_cells_as_numbers(game) || !std::ranges::all_of(numbers, is_small_number)) return std::nullopt;
    int cell = -1;
    if (numbers.size() == 1) cell = std::stoi(numbers[0]) - 1;
    if (numbers.size() == 2 && std::stoi(numbers[0]) < game.width)
        cell = std::stoi(numbers[1]) * game.width + std::stoi(numbers[0]);
    return cell >= 0 && cell < game.grid_cells() ? std::optional(cell) : std::nullopt;
}

}  // namespace

std::optional<Move> typed_move(const Position& position, std::string_view typed) {
    if (const std::optional<Move> move = find_move(position, typed)) return move;
    const std::string plain(trimmed(in_plain_forms(typed)));
    if (const std::optional<Move> move = find_move(position, plain)) return move;
    return numbered_cell(position.description(), plain);
}

}  // namespace taikai

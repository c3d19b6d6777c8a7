#include "patterns.hpp"

#include <bit>

namespace taikai::network {
namespace {

std::size_t square_of(std::string_view name, std::size_t quarter_turns) {
    int square = (name[1] - '1') * 8 + (name[0] - 'a');
    for (std::size_t turn = 0; turn < quarter_turns; ++turn)
        square = square_symmetry(square, 8, transpose_flag | flip_flag);
    return static_cast<std::size_t>(square);
}

std::array<Digits, 64> digits_by_square() {
    std::array<std::array<std::uint16_t, pattern_count>, 64> table{};
    for (std::size_t pattern = 0; pattern < pattern_count; ++pattern) {
        std::uint16_t place_value = 1;
        for (std::string_view left = shapes[pattern % shapes.size()]; !left.empty(); left.remove_prefix(2)) {
            table[square_of(left, pattern / shapes.size())][pattern] = place_value;
            place_value *= 3;
        }
    }
    return std::bit_cast<std::array<Digits, 64>>(table);
}

RowDigits digits_by_row() {
    const std::array<Digits, 64> by_square = digits_by_square();
    RowDigits table{};
    for (std::size_t row = 0; row < 8; ++row) {
        for (unsigned discs = 1; discs < 256; ++discs) {
            const std::size_t first_square = 8 * row + static_cast<std::size_t>(std::countr_zero(discs));
            table[row][discs] = by_square[first_square] + table[row][discs & (discs - 1)];
        }
    }
    return table;
}

}  // namespace

const RowDigits row_digits = digits_by_row();

}  // namespace taikai::network

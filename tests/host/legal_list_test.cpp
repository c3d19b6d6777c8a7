#include <vector>

#include <gtest/gtest.h>

#include <taikai/games/othello.hpp>
#include <taikai/match/legal_list.hpp>
#include <taikai/sdk/random.hpp>

namespace taikai {
namespace {

std::vector<Move> squares_of(Bits set) {
    std::vector<Move> squares;
    for (Move square = 0; square < 64; ++square)
        if ((set & bit(square)) != 0) squares.push_back(square);
    return squares;
}

// A machine's games use only one of the two ways.
TEST(LegalList, IsTheSameByBitsAndByBytesAtEveryLength) {
    LegalList<Othello> list;
    Random random(1);
    std::vector<Move> order = squares_of(~Bits{0});
    for (int round = 0; round < 100; ++round) {
        random.shuffle(order);
        Bits set = 0;
        for (const Move square : order) {
            set |= bit(square);
            const std::vector<Move> expected = squares_of(set);
            const auto listed = [&](const Move* first) { return std::vector(first, first + expected.size()); };
            ASSERT_EQ(listed(list.by_bits(set)), expected);
            ASSERT_EQ(listed(list.by_bytes(set)), expected);
        }
    }
}

}  // namespace
}  // namespace taikai

// Compiled plugins depend on these bytes. Structs may grow at their end, but nothing here may move.
#include <bit>
#include <cstddef>

#include <gtest/gtest.h>

#include <taikai/abi/extensions.h>
#include <taikai/abi/plugin.h>
#include <taikai/games/notation.hpp>

namespace taikai {
namespace {

TEST(Layout, TheLastFieldsOfInterfaceVersion1StayPut) {
    EXPECT_EQ(offsetof(taikai_rules, move_text), 104U);
    EXPECT_EQ(offsetof(taikai_work, counters), 88U);
    EXPECT_EQ(offsetof(taikai_turn, error), 96U);
    EXPECT_EQ(offsetof(taikai_param, max), 48U);
    EXPECT_EQ(offsetof(taikai_setup, error), 24U);
    EXPECT_EQ(offsetof(taikai_instance, extension), 40U);
    EXPECT_EQ(offsetof(taikai_ai, context), 72U);
    EXPECT_EQ(offsetof(taikai_plugin, ais), 16U);
    EXPECT_EQ(offsetof(taikai_step, value), 40U);
    EXPECT_EQ(sizeof(taikai_setting), 24U) << "it has no size field, and comes in arrays";
}

TEST(Layout, PositionsKeepTheirBytes) {
    using Small = std::array<std::uint32_t, 3>;
    using Large = std::array<std::uint64_t, 3>;
    EXPECT_EQ(std::bit_cast<Small>(parse_moves(TicTacToe{}, "b1 a2 c3").position.as<TicTacToe>()), (Small{8, 258, 1}));
    EXPECT_EQ(std::bit_cast<Large>(parse_moves(Connect4{}, "221").position.as<Connect4>()), (Large{256, 129, 1}));
    EXPECT_EQ(std::bit_cast<Large>(after(Othello{}, 19)), (Large{0x1000000000, 0x818080000, 1}));
}

}  // namespace
}  // namespace taikai

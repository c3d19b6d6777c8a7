#include <solver/table.hpp>

#include <gtest/gtest.h>

#include <taikai/games/notation.hpp>

#include "harness.hpp"

namespace taikai::test {
namespace {

TEST(SolverBudgets, NeverPassesTheNodeLimit) {
    for (const Position& game : all_games()) {
        solver::Solver solver(game, {});
        Random random(2);
        for (const std::uint64_t limit : {1, 2, 3, 10, 100, 1000, 10'000}) {
            for (const int empties : {1, 5, 8, 20, 40}) {
                const Position position = random_position(game, empties, random);
                const SolverAnswer answer = chosen(solver, position, {.nodes = limit});
                EXPECT_TRUE(position.is_legal(answer.move));
                EXPECT_LE(answer.work.nodes, limit);
                EXPECT_LE(scored(solver, position, {.nodes = limit}).work.nodes, limit);
            }
        }
    }
}

// Without its limit, none of these searches would ever end.
TEST(SolverBudgets, GivesUpAHopelessProofAndSaysSo) {
    for (const Position& start : {Position(Othello{}), Position(Connect4{})}) {
        const auto expect_a_guess = [&](const solver::Settings& settings, const SolverBudget& budget) {
            solver::Solver solver(start, settings);
            const SolverAnswer answer = chosen(solver, start, budget);
            EXPECT_TRUE(start.is_legal(answer.move));
            EXPECT_FALSE(answer.solved());
            EXPECT_TRUE(scored(solver, start, budget).scores.empty());
        };
        expect_a_guess({}, {.time_us = 5000});
        expect_a_guess({}, {.stop = 1});
        expect_a_guess({.max_nodes = 10'000}, {});
        expect_a_guess({.max_empties = 20}, {});
    }
}

TEST(SolverBudgets, ItsGuessesBeatRandomPlay) {
    for (const Position& start : {Position(Othello{}), Position(Connect4{})}) {
        solver::Solver solver(start, {.max_empties = 0});
        Random random(4);
        for (int game = 0; game < 10; ++game) {
            Position position = start;
            while (!position.is_over()) {
                const bool its_turn = position.side() == game % 2 && !position.must_pass();
                position.play(its_turn ? chosen(solver, position, {.nodes = 3000}).move
                                       : random.pick(position.moves()));
            }
            EXPECT_EQ(position.outcome(), game % 2 == 0 ? Outcome::first_wins : Outcome::second_wins);
        }
    }
}

// A change here is a change to a search. If it is meant, measure it with ./dev bench and update the numbers.
TEST(SolverSignature, NodeCountsAreFixedOnEveryCpuWhateverCameBefore) {
    struct Case {
        Position game;
        int empties;
        std::uint64_t nodes;
    };
    for (const Case& test :
         {Case{TicTacToe{}, 9, 17'776}, Case{Othello{}, 16, 285'711}, Case{Connect4{}, 32, 428'127}}) {
        for (const bool use_vectors : {cpu::has_avx2, false}) {
            solver::Solver solver(test.game, {.use_vectors = use_vectors});
            Random random(1);
            const Position position = random_position(test.game, test.empties, random);
            EXPECT_EQ(chosen(solver, position).work.nodes, test.nodes);
            EXPECT_EQ(chosen(solver, position).work.nodes, test.nodes);
        }
    }
}

struct NumberKey {
    Bits number;
    bool operator==(const NumberKey&) const = default;
    Bits hash() const { return mix(number); }
};

TEST(SolverTable, ForgetsEvenWhenItsGenerationWraps) {
    solver::Table<NumberKey, std::uint8_t> table(4096);
    table.forget(4096);
    table.store({1}, {.lower = 5}, 10);
    EXPECT_EQ(table.find({1}).lower, 5);
    for (int i = 0; i < 600; ++i) {
        table.forget(4096);
        ASSERT_EQ(table.find({1}).lower, solver::Entry{}.lower);
    }
}

TEST(SolverBudgets, TouchingPagesCanStopBetweenThemAndGoOnLater) {
    constexpr std::size_t bytes = std::size_t{8} << 20;
    solver::Pages pages;
    pages.reset(bytes);
    char& first = *static_cast<char*>(pages.data());
    first = 7;
    int looks = 0;
    const auto look = [&] {
        if (++looks == 3) throw std::runtime_error("late");
    };
    EXPECT_THROW(pages.touch(bytes, look), std::runtime_error);
    pages.touch(bytes, look);
    pages.touch(bytes, look);
    EXPECT_EQ(looks, 5);
    EXPECT_EQ(first, 7);
}

}  // namespace
}  // namespace taikai::test

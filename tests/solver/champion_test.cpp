#include <champion/champion.hpp>
#include <champion/pace.hpp>

#include <gtest/gtest.h>

#include "harness.hpp"

namespace taikai::test {
namespace {

constexpr std::size_t small_table = std::size_t{64} << 10;

champion::Choice under_limit(champion::Champion& player, const Position& position, std::uint64_t nodes) {
    champion::Choice choice;
    with_turn(position, {}, [&](Turn& turn, SolverAnswer& /*answer*/) {
        player.meter = {};
        player.meter.limit(turn, nodes, Turn::Clock::time_point::max());
        choice = player.choose(position.as<Othello>(), 60);
    });
    return choice;
}

TEST(Champion, ItsProofsAreTheSolvers) {
    solver::Solver solver(Othello{}, {});
    champion::Champion player(network::bundled_weights(), {.table_bytes = small_table});
    Random random(1);
    for (int i = 0; i < 70; ++i) {
        const Position position = random_position(Othello{}, 1 + i % 14, random);
        const std::vector<double> truth = scored(solver, position).scores;
        const champion::Choice choice = player.choose(position.as<Othello>(), 60);
        const MoveList legal = position.moves();
        ASSERT_TRUE(choice.solved);
        ASSERT_EQ(choice.value, std::ranges::max(truth) * network::disc);
        ASSERT_EQ(truth.at(static_cast<std::size_t>(std::ranges::find(legal, choice.move) - legal.begin())),
                  std::ranges::max(truth));
    }
}

TEST(Champion, WithoutShortcutsItsSearchToTheEndIsExact) {
    solver::Solver solver(Othello{}, {});
    champion::Champion player(network::bundled_weights(),
                              {.selectivity = {.probcut = false, .reductions = false}, .table_bytes = small_table});
    Random random(2);
    for (int i = 0; i < 30; ++i) {
        const Position position = random_position(Othello{}, 12, random);
        const champion::Choice choice = player.choose(position.as<Othello>(), 6);
        ASSERT_TRUE(choice.to_end && !choice.solved);
        ASSERT_EQ(choice.value, chosen(solver, position).work.value * network::disc);
    }
}

TEST(Champion, NeverPassesTheNodeLimit) {
    champion::Champion player(network::bundled_weights(), {.table_bytes = small_table});
    Random random(3);
    for (const std::uint64_t limit : {1, 2, 3, 10, 100, 1000, 10'000}) {
        for (const int empties : {1, 5, 9, 13, 20, 40}) {
            const Position position = random_position(Othello{}, empties, random);
            EXPECT_TRUE(position.is_legal(under_limit(player, position, limit).move));
            EXPECT_LE(player.meter.nodes, limit);
        }
    }
}

// A change here is a change to the search or the weights. If it is meant, accept it by an SPRT and update the number.
TEST(ChampionSignature, AGameIsTheSameOnEveryCpuWhateverCameBefore) {
    for (const bool use_vectors : {cpu::has_avx2, false}) {
        champion::Champion player(network::bundled_weights(), {.table_bytes = small_table, .use_vectors = use_vectors});
        for (int game = 0; game < 2; ++game) {
            player.new_game();
            std::uint64_t evaluations = 0;
            for (Position position = Othello{}; !position.is_over();) {
                const bool passes = position.must_pass();
                position.play(passes ? Othello::pass : under_limit(player, position, 2000).move);
                evaluations += passes ? 0 : player.meter.evaluations;
            }
            EXPECT_EQ(evaluations, 77'288U);
        }
    }
}

// Even if every move ran to its end.
TEST(ChampionPace, LeavesTimeForEveryMove) {
    for (const std::int64_t increment : {0, 100'000}) {
        std::int64_t clock = 1'000'000;
        for (int empties = 60; empties > champion::always_solved; empties -= 2) {
            const std::int64_t share = clock / (empties / 2 + 1);
            const auto pace =
                champion::pace_of({.time_us = share, .clock_us = clock, .increment_us = increment}, empties);
            EXPECT_LE(pace.last_start, pace.end);
            EXPECT_LE(pace.end.count(), clock / 2);
            clock += increment - pace.end.count();
        }
        EXPECT_GT(clock, 0);
    }
    EXPECT_EQ(champion::pace_of({.time_us = 10'000}, 30).end.count(), 9000);
    EXPECT_EQ(champion::pace_of({.time_us = 500, .clock_us = 1'000'000}, 30).end.count(), 500);
}

}  // namespace
}  // namespace taikai::test

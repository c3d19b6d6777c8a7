#include <solver/othello/evaluation.hpp>

#include <gmock/gmock.h>

#include "harness.hpp"

namespace taikai::test {
namespace {

using PatternBoard = solver::reversi::PatternBoard<solver::BaselineCpu>;

network::Inputs inputs_of(const Othello& position) {
    return {network::Patterns::of(position.mine, position.theirs).fillings(), position.moves().size(),
            static_cast<std::size_t>(position.empties())};
}

// As network.hpp describes it, a byte at a time.
int plain_evaluation(const network::Weights& weights, const network::Inputs& inputs) {
    const auto limited = [](int sum) { return std::clamp(sum, -128, 127); };
    int total = 0;
    for (std::size_t channel = 0; channel < network::channels; ++channel) {
        const auto in_row = [&](std::size_t row) { return int{weights.rows[row][channel]}; };
        const int counts = limited(in_row(inputs.moves_row()) + in_row(inputs.stage_row()));
        for (std::size_t side = 0; side < network::sides; ++side) {
            int sum = 0;
            for (std::size_t shape = 0; shape < network::shapes.size(); ++shape)
                sum = limited(sum + in_row(inputs.row(side, shape)));
            total += std::max(limited(sum + counts), 0) * weights.outputs[inputs.stage].of(channel);
        }
    }
    return network::value_of_sum(total, weights.offsets[inputs.stage]);
}

TEST(Network, EveryCpuGetsTheSameValueEvenWhereSumsOverflow) {
    Random random(1);
    const auto wild = std::make_unique<network::Weights>(network::bundled_weights());
    for (network::Row& row : wild->rows)
        for (std::int8_t& number : row) number = static_cast<std::int8_t>(random());
    for (int empties = 1; empties <= 60; ++empties) {
        const network::Inputs inputs = inputs_of(random_position(Othello{}, empties, random).as<Othello>());
        for (const network::Weights* weights : {&network::bundled_weights(), &std::as_const(*wild)}) {
            const int expected = plain_evaluation(*weights, inputs);
            EXPECT_EQ(solver::BaselineCpu::evaluate(*weights, inputs), expected);
            EXPECT_EQ(cpu::has_avx2 ? solver::VectorCpu::evaluate(*weights, inputs) : expected, expected);
        }
    }
}

TEST(Network, UpdatedPatternsAreThoseOfTheBoard) {
    Random random(2);
    Othello position;
    PatternBoard updated = PatternBoard::of({position.mine, position.theirs});
    while (!position.is_over()) {
        const Move move = random.pick(position.moves());
        position.play(move);
        updated = move == Othello::pass ? updated.passed() : updated.after(move);
        for (std::size_t pattern = 0; pattern < network::pattern_count; ++pattern)
            ASSERT_EQ(updated.patterns.fillings()[pattern], inputs_of(position).fillings[pattern]);
    }
    // The first pattern is the top edge from a1, with 1 for my disc and 2 for theirs.
    EXPECT_EQ(network::Patterns::of(bit(0), bit(2)).fillings()[0], 1U + 2 * 9);
}

TEST(Network, AQuarterTurnChangesNothing) {
    Random random(3);
    const auto position = random_position(Othello{}, 30, random).as<Othello>();
    const auto value_of = [](const Othello& each) {
        return plain_evaluation(network::bundled_weights(), inputs_of(each));
    };
    EXPECT_EQ(value_of(position.transformed(transpose_flag | flip_flag)), value_of(position));
}

TEST(Network, TheBundledWeightsAreCloseToTheTruth) {
    solver::Solver solver(Othello{}, {});
    Random random(4);
    double errors = 0;
    double scores = 0;
    for (int i = 0; i < 100; ++i) {
        const Position position = random_position(Othello{}, 11, random);
        const double truth = chosen(solver, position).work.value;
        const int guess = plain_evaluation(network::bundled_weights(), inputs_of(position.as<Othello>()));
        errors += std::abs(truth - static_cast<double>(guess) / network::disc);
        scores += std::abs(truth);
    }
    EXPECT_LT(errors, scores / 2);  // always guessing a draw would give all of `scores`
}

}  // namespace
}  // namespace taikai::test

#include <solver/connect4/zugzwang.hpp>
#include <solver/othello/stability.hpp>

#include <gtest/gtest.h>

#include <taikai/games/notation.hpp>

#include "harness.hpp"

namespace taikai::test {
namespace {

// Textbook alpha-beta on the rules alone.
template <Game G>
int plain_value(const G& position, int alpha = -99, int beta = 99) {
    const MoveList moves = position.moves();
    if (moves.empty()) {
        const int winners_stones = (Connect4::max_plies - position.empties() + 1) / 2;
        return position.final_score() * (std::same_as<G, Connect4> ? 22 - winners_stones : 1);
    }
    for (const Move move : moves) {
        alpha = std::max(alpha, -plain_value(after(position, move), -beta, -alpha));
        if (alpha >= beta) break;
    }
    return alpha;
}

void expect_exact(solver::Solver& solver, const Position& position) {
    SCOPED_TRACE(position_text(position));
    const auto value_of = [&](Move move) {
        return -position.after(move).visit([](const auto& next) { return plain_value(next); });
    };
    std::vector<double> truth;
    for (const Move move : position.moves()) truth.push_back(value_of(move));
    EXPECT_EQ(scored(solver, position).scores, truth);

    const SolverAnswer answer = chosen(solver, position);
    EXPECT_TRUE(answer.solved());
    EXPECT_EQ(answer.work.value, std::ranges::max(truth));
    ASSERT_TRUE(position.is_legal(answer.move));
    EXPECT_EQ(value_of(answer.move), answer.work.value);
}

// On both instruction sets, and with a table so small that entries are replaced all the time.
void expect_exact_up_to(const Position& game, int most_empties, int each) {
    solver::Solver usual(game, {});
    solver::Solver cramped(game, {.table_bytes = 1024, .use_vectors = false});
    Random random(7);
    for (int empties = 1; empties <= most_empties; ++empties)
        for (int i = 0; i < each; ++i)
            expect_exact(i % 2 == 0 ? usual : cramped, random_position(game, empties, random));
}

TEST(SolverAgreesWithAPlainSearch, InTicTacToe) { expect_exact_up_to(TicTacToe{}, 9, 20); }
TEST(SolverAgreesWithAPlainSearch, InOthello) { expect_exact_up_to(Othello{}, 12, 12); }
TEST(SolverAgreesWithAPlainSearch, InConnectFour) { expect_exact_up_to(Connect4{}, 17, 30); }

// Random boards with few discs of one colour are full of passes, wipe-outs and squares that nobody can play.
TEST(SolverAgreesWithAPlainSearch, AcrossPassesAndEarlyEndings) {
    solver::Solver solver(Othello{}, {});
    Random random(11);
    int passes = 0;
    int early_endings = 0;
    for (int i = 0; i < 400; ++i) {
        Bits empty = 0;
        while (std::popcount(empty) < 2 + i % 10) empty |= bit(static_cast<int>(random.below(64)));
        Bits few = ~empty;
        for (int halving = 0; halving < 4; ++halving) few &= random();
        const Position position = i % 20 < 10 ? Othello{few, ~few & ~empty} : Othello{~few & ~empty, few};
        if (position.is_over() || position.must_pass()) continue;
        expect_exact(solver, position);
        const Position next = position.after(chosen(solver, position).move);
        passes += next.must_pass() ? 1 : 0;
        early_endings += next.is_over() ? 1 : 0;
    }
    EXPECT_GE(passes, 10);
    EXPECT_GE(early_endings, 5);
}

TEST(SolverBounds, StableDiscsAreNeverTurned) {
    Random random(3);
    int found = 0;
    for (int i = 0; i < 500; ++i) {
        auto position = random_position(Othello{}, 4 + i % 20, random).as<Othello>();
        const int owner = position.side();
        const Bits stable = solver::reversi::stable_discs(position.mine, position.empty_cells());
        found += std::popcount(stable);
        while (!position.is_over()) {
            position.play(random.pick(position.moves()));
            ASSERT_EQ(stable & (position.side() == owner ? position.theirs : position.mine), 0U);
        }
    }
    EXPECT_GT(found, 1000);
}

TEST(SolverBounds, ZugzwangNeverUnderstatesTheValue) {
    Random random(5);
    std::array<int, 2> found_by_side{};
    for (int i = 0; i < 6000; ++i) {
        const auto position = random_position(Connect4{}, 3 + i % 12, random).as<Connect4>();
        const auto board = solver::four::Board::from(position.mine, position.mine | position.theirs);
        const int bound = solver::four::zugzwang_bound(board, position.empties());
        if (bound == solver::four::no_bound) continue;
        ++found_by_side[static_cast<std::size_t>(position.side())];
        ASSERT_LE(plain_value(position), bound) << position_text(position);
    }
    EXPECT_GT(std::ranges::min(found_by_side), 30);
}

}  // namespace
}  // namespace taikai::test

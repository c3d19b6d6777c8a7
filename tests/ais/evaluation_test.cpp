#include <gmock/gmock.h>

#include "positions.hpp"

namespace taikai::test {
namespace {

TEST(Evaluations, AgreeOnSymmetricPositions) {
    for_each_game([]<class G>(G start) {
        for (std::uint64_t seed = 0; seed < 20; ++seed)
            for (const Position& position : random_game(start, seed))
                for (const auto& [name, evaluate] : search::evaluations<G>)
                    for (int symmetry = 1; symmetry < G::symmetries; ++symmetry)
                        ASSERT_EQ(evaluate(position.as<G>().transformed(symmetry)), evaluate(position.as<G>())) << name;
    });
}

// Cell by cell, as a person would count.
int lines_for_the_mover(const Position& position) {
    int total = 0;
    for (int cell = 0; cell < 42; ++cell) {
        for (const auto& [across, down] : {std::pair{1, 0}, {0, 1}, {1, 1}, {-1, 1}}) {
            const int last_column = cell % 7 + 3 * across;
            if (last_column < 0 || last_column > 6 || cell / 7 + 3 * down > 5) continue;
            int mine = 0;
            int theirs = 0;
            for (int step = 0; step < 4; ++step) {
                const int owner = position.owner(cell + step * (across + 7 * down));
                if (owner != nobody) ++(owner == position.side() ? mine : theirs);
            }
            if (mine == 0 || theirs == 0) total += mine * mine - theirs * theirs;
        }
    }
    return total;
}

TEST(Evaluations, ConnectFourBitboardsMatchPlainCounting) {
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        for (const Position& position : random_game(Connect4{}, seed)) {
            const auto& board = position.as<Connect4>();
            ASSERT_EQ(search::connect4::lines(board), lines_for_the_mover(position));
            Bits winning = 0;
            for (int cell = 0; cell < 49; ++cell)
                if ((bit(cell) & Connect4::board) != 0 && Connect4::has_four(board.mine | bit(cell)))
                    winning |= bit(cell);
            ASSERT_EQ(search::connect4::completing_cells(board.mine), winning);
        }
    }
}

}  // namespace
}  // namespace taikai::test

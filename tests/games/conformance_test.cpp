// What every game must do. A new entry in GameVariant is tested here with no further work.
#include <set>

#include <gtest/gtest.h>

#include <taikai/games/notation.hpp>
#include <taikai/sdk/random.hpp>

namespace taikai {
namespace {

class EveryGame : public testing::TestWithParam<Position> {
protected:
    // Each position of some seeded games, the last included.
    static std::vector<Line> sample_lines() {
        std::vector<Line> lines;
        Random random(7);
        for (int game = 0; game < 60; ++game) {
            for (Line line(GetParam()); !lines.emplace_back(line).position.is_over();)
                line.play(random.pick(line.position.moves()));
        }
        return lines;
    }
};

TEST_P(EveryGame, MovesAreOrderedAndAgreeWithIsLegal) {
    for (const Line& line : sample_lines()) {
        const MoveList moves = line.position.moves();
        EXPECT_EQ(moves.empty(), line.position.is_over());
        EXPECT_TRUE(std::ranges::is_sorted(moves));
        EXPECT_LE(moves.size(), line.position.rules().max_moves);
        EXPECT_LE(line.moves.size(), line.position.rules().max_plies);
        EXPECT_EQ(line.position.side(), static_cast<int>(line.moves.size() % 2));
        if (moves.empty()) continue;
        line.position.visit([&](const auto& position) {
            for (Move move = 0; move < 64; ++move)
                ASSERT_EQ((position.move_set() & bit(move)) != 0, moves.contains(move));
            for (Move move = -70; move < 140; ++move) ASSERT_EQ(position.is_legal(move), moves.contains(move)) << move;
        });
    }
}

TEST_P(EveryGame, NotationReadsBackWhatItWrites) {
    for (const Line& line : sample_lines()) {
        EXPECT_EQ(parse_moves(GetParam(), moves_text(GetParam(), line.moves)), line);
        EXPECT_EQ(parse_board(GetParam(), position_text(line.position)), line.position);
    }
}

TEST_P(EveryGame, SymmetriesCommuteWithPlayAndCanBeUndone) {
    for (const Line& line : sample_lines()) {
        line.position.visit([]<class G>(const G& position) {
            for (int symmetry = 0; symmetry < G::symmetries; ++symmetry) {
                const G image = position.transformed(symmetry);
                ASSERT_EQ(image.transformed(inverse_symmetry(symmetry)), position);
                ASSERT_EQ(outcome(image), outcome(position));
                for (const Move move : position.moves())
                    ASSERT_EQ(after(image, G::transformed_move(move, symmetry)),
                              after(position, move).transformed(symmetry));
            }
        });
    }
}

TEST_P(EveryGame, DifferentPositionsHashDifferently) {
    std::set<std::string> positions;
    std::set<std::uint64_t> hashes;
    for (const Line& line : sample_lines()) {
        positions.insert(position_text(line.position));
        hashes.insert(line.position.hash());
    }
    EXPECT_EQ(hashes.size(), positions.size());
}

TEST_P(EveryGame, AMoveFillsTheCellThatItsDescriptionSays) {
    for (const Line& line : sample_lines()) {
        const Position& position = line.position;
        for (const Move move : position.moves()) {
            const Position next = position.after(move);
            int filled = nobody;
            for (int cell = 0; cell < position.cells(); ++cell)
                if (position.owner(cell) == nobody && next.owner(cell) != nobody) filled = cell;
            ASSERT_EQ(position.cell_to_fill(move), filled);
            ASSERT_EQ(next.cell_filled_by(move), filled);
        }
    }
}

TEST_P(EveryGame, ScoresAndCountsAreAsDescribed) {
    const GameDescription& description = GetParam().description();
    EXPECT_EQ(description.score_is_margin(), GetParam().max_score() > 1);
    for (const Line& line : sample_lines()) {
        const Position& position = line.position;
        EXPECT_EQ(position.piece_count(0), std::ranges::count(board_text(position), position.mark(0)));
        if (!position.is_over()) continue;
        EXPECT_LE(std::abs(position.final_score()), position.max_score());
        EXPECT_EQ(position.final_score() % description.score_step, 0);
    }
}

TEST_P(EveryGame, TheTableOfCFunctionsPlaysTheSameGame) {
    const taikai_rules& rules = GetParam().rules();
    for (const Line& line : sample_lines()) {
        std::vector<std::uint64_t> position((rules.position_size + 7) / 8);
        rules.start(position.data());
        for (const Move move : line.moves) rules.play(position.data(), move);
        std::vector<Move> moves(rules.max_moves);
        moves.resize(rules.legal_moves(position.data(), moves.data()));
        EXPECT_TRUE(std::ranges::equal(moves, line.position.moves()));
        EXPECT_EQ(rules.hash(position.data()), line.position.hash());
    }
}

INSTANTIATE_TEST_SUITE_P(Games, EveryGame, testing::ValuesIn(all_games()),
                         [](const auto& tested) { return std::string(tested.param.game()); });

}  // namespace
}  // namespace taikai

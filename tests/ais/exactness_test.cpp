// However a search is set up, it must find minimax's value and a move that reaches it.
#include <set>

#include <gmock/gmock.h>

#include "positions.hpp"

namespace taikai::test {
namespace {

std::string settings_of(const Reference& reference) {
    return "depth=" + (reference.depth < 0 ? "end" : std::to_string(reference.depth)) +
           (reference.shortest ? ",scoring=shortest" : "") + (reference.eval.empty() ? "" : ",eval=" + reference.eval);
}

// The positions are searched in turn by the same AI, so its table is kept between moves.
void expect_exact(const std::vector<Position>& positions, Reference& reference, Random& random, int variants) {
    std::vector<std::vector<double>> truth;
    truth.reserve(positions.size());
    for (const Position& position : positions) truth.push_back(reference.move_values(position));
    for (int variant = 0; variant < variants; ++variant) {
        const std::string text = random_variant(random) + settings_of(reference);
        const LoadedAi ai(text, positions.front());
        const bool any_best = text.find("=random") != std::string::npos;
        for (std::size_t i = 0; i < positions.size(); ++i) {
            const auto where = [&] { return text + " at " + position_text(positions[i]); };
            const std::vector<Move> best = top_moves(positions[i], truth[i]);
            const Reply reply = ai.choose(positions[i]);
            ASSERT_EQ(reply.work.value, std::ranges::max(truth[i])) << where();
            ASSERT_THAT(best, testing::Contains(reply.move)) << where();
            if (i % 3 == 0) {
                ASSERT_EQ(candidates_of(ai, positions[i]), any_best ? best : std::vector{reply.move}) << where();
            } else if (i % 3 == 1) {
                ASSERT_EQ(ai.numbers(TAIKAI_SCORES, positions[i]), truth[i]) << where();
            }
        }
    }
}

std::vector<Position> last(std::vector<Position> positions, int empties) {
    std::erase_if(positions, [&](const Position& position) { return position.empties() > empties; });
    return positions;
}

TEST(Exactness, EveryTicTacToePosition) {
    std::vector<Position> positions;
    for (std::size_t i = 0; i < candidate_rows().size(); i += case_stride)
        positions.push_back(candidate_rows()[i].position);
    Random random(1);
    for (Reference reference :
         {Reference{}, Reference{.shortest = true}, Reference{.depth = 2}, Reference{.depth = 5, .shortest = true}}) {
        expect_exact(positions, reference, random, case_stride == 1 ? 24 : 4);
        random.shuffle(positions);
    }
}

TEST(Exactness, OthelloAtADepth) {
    Random random(2);
    for (std::uint64_t seed = 0; seed < 24; seed += case_stride) {
        Reference reference{.depth = 2 + static_cast<int>(seed % 3),
                            .eval = random.pick(std::array{"positional", "weights", "discs"})};
        expect_exact(random_game(Othello{}, seed), reference, random, 3);
    }
}

TEST(Exactness, OthelloEndgamesWithPassesAndEarlyEndings) {
    Random random(3);
    for (Reference reference : {Reference{}, Reference{.depth = 7}}) {
        for (std::uint64_t seed = 0; seed < 40 / case_stride || reference.early_endings == 0; ++seed)
            expect_exact(last(random_game(Othello{}, seed), 8), reference, random, 6);
        EXPECT_GT(reference.passes, 100);
    }
}

TEST(Exactness, OthelloWipeOut) {
    const Position position = after_moves(Othello{}, "d3 c3 b3 d2 e1 d6 d7 e3");
    Random random(4);
    Reference reference{.depth = 3};
    expect_exact({position}, reference, random, 20);
    EXPECT_EQ(LoadedAi("pvs", position).choose(position).work.value, 1'000'064);
}

TEST(Exactness, ConnectFourAtADepth) {
    Random random(5);
    for (std::uint64_t seed = 0; seed < 48; seed += case_stride) {
        Reference reference{.depth = 2 + static_cast<int>(seed % 4),
                            .shortest = random.below(2) == 0,
                            .eval = random.pick(std::array{"threats", "lines"})};
        expect_exact(random_game(Connect4{}, seed), reference, random, 4);
    }
}

TEST(Exactness, ConnectFourEndgames) {
    Random random(6);
    for (std::size_t seed = 0, games = 0; games < 40; ++seed) {
        const std::vector<Position> positions = last(random_game(Connect4{}, seed), 11);
        if (positions.empty()) continue;
        Reference reference{.shortest = seed % 2 == 0};
        expect_exact(positions, reference, random, 8);
        games += case_stride;
    }
}

// Every reply, against every move that the AI might draw.
bool can_lose(const LoadedAi& ai, const Position& position, int side, std::set<std::uint64_t>& seen) {
    if (position.is_over()) return position.outcome() == (side == 0 ? Outcome::second_wins : Outcome::first_wins);
    if (!seen.insert(position.hash()).second) return false;
    const MoveList legal = position.moves();
    const auto moves = position.side() == side ? candidates_of(ai, position) : std::vector(legal.begin(), legal.end());
    return std::ranges::any_of(moves, [&](Move move) { return can_lose(ai, position.after(move), side, seen); });
}

TEST(Exactness, AlphaBetaNeverLoses) {
    for (const int side : {0, 1}) {
        for (const std::string name :
             {"alphabeta", "alphabeta:ties=random", "unbeaten", "alphabeta:depth=1,ties=random,eval=expert", "win"}) {
            std::set<std::uint64_t> seen;
            EXPECT_EQ(can_lose(LoadedAi(name, TicTacToe{}), TicTacToe{}, side, seen), name == "win") << name;
        }
    }
}

}  // namespace
}  // namespace taikai::test

// What each game declares, at its usual size and at the ends of each of its representations.
#include <cmath>
#include <unordered_map>

#include "loaded.hpp"

namespace taikai::bundled {
namespace {

class EveryGame : public testing::TestWithParam<std::string> {
protected:
    // The positions of some random games, each game's in order, with the plies that followed.
    static void for_each_position(const std::function<void(const AnyPosition&, int plies_to_end)>& check) {
        Random random(2);
        for (std::size_t seen = 0; seen < 1500 && !HasFailure();) {
            std::vector<AnyPosition> line{start_of(GetParam())};
            while (!line.back().is_over()) line.push_back(after(line.back(), random.pick(line.back().moves())));
            int plies_to_end = 0;
            for (auto position = line.rbegin(); position != line.rend() && !HasFailure(); ++position) {
                SCOPED_TRACE(text_of(*position));
                if (!position->is_over() && position->moves().front() != position->game().pass) ++plies_to_end;
                check(*position, plies_to_end);
            }
            seen += line.size();
        }
    }
};

TEST_P(EveryGame, KeepsItsLimits) {
    for_each_position([](const AnyPosition& position, int plies_to_end) {
        const taikai_game_rules& game = position.game();
        EXPECT_LE(position.moves().size(), game.max_moves);
        EXPECT_LE(plies_to_end, position.empties());
        EXPECT_LE(position.empties(), static_cast<int>(game.max_plies));
        EXPECT_LE(game.max_plies, static_cast<unsigned>(TAIKAI_MAX_GAME_PLIES));
        EXPECT_LE(std::abs(position.final_score()), game.max_score);
        EXPECT_EQ(position.final_score() % game.score_step, 0);
        if (position.is_over()) return;
        EXPECT_LE(std::abs(position.evaluate()), 999'999);
        EXPECT_FALSE(position.likely_moves().empty());
        const GameMoves legal = position.moves();
        for (const Move move : position.likely_moves()) EXPECT_TRUE(legal.contains(move));
    });
}

// Since the text says nothing of the order of play, neither do the bytes.
TEST_P(EveryGame, ReadsItsTextBackToTheSameBytes) {
    for_each_position([](const AnyPosition& position, int /*plies_to_end*/) {
        EXPECT_TRUE(read(GetParam(), text_of(position)) == position);
    });
}

TEST_P(EveryGame, AdvancesByLegalMovesAlone) {
    Random random(3);
    for_each_position([&](const AnyPosition& position, int /*plies_to_end*/) {
        const taikai_game_rules& game = position.game();
        const GameMoves legal = position.moves();
        const Move some = legal.empty() ? 0 : random.pick(legal);
        const auto near_the_board = static_cast<Move>(random.below(game.max_moves + 2));
        for (const Move move : {some, some + 1, some ^ (1 << random.below(31)), near_the_board, -1, INT32_MAX}) {
            std::array<std::uint64_t, TAIKAI_MAX_POSITION_SIZE / 8> bytes;
            std::memcpy(bytes.data(), position.data(), game.position_size);
            std::array<Move, TAIKAI_MOVE_ROOM> replies;
            const taikai_next next = game.advance(&game, bytes.data(), move, replies.data());
            ASSERT_EQ(next.move_count >= 0, legal.contains(move)) << move;
            const AnyPosition expected = legal.contains(move) ? after(position, move) : position;
            EXPECT_TRUE(AnyPosition(game, bytes.data()) == expected) << move;
            if (next.move_count < 0) continue;
            EXPECT_EQ(next.side, expected.side());
            EXPECT_TRUE(std::ranges::equal(std::span(replies.data(), static_cast<std::size_t>(next.move_count)),
                                           expected.moves()));
        }
    });
}

TEST_P(EveryGame, PlaysAndJudgesMirrorImagesAlike) {
    Random random(4);
    for_each_position([&](const AnyPosition& position, int /*plies_to_end*/) {
        if (position.is_over()) return;
        const auto symmetry = static_cast<int>(random.below(position.game().symmetries));
        const Move move = random.pick(position.moves());
        const AnyPosition image = position.transformed(symmetry);
        EXPECT_EQ(image.evaluate(), position.evaluate());
        ASSERT_TRUE(image.is_legal(position.transformed_move(move, symmetry)));
        EXPECT_TRUE(after(image, position.transformed_move(move, symmetry)) ==
                    after(position, move).transformed(symmetry));
    });
}

// Near the end of a game, where the chances are far from even and depend on who moves.
TEST_P(EveryGame, HasAPlayoutLikePlainRandomPlay) {
    constexpr int count = 1000;
    int left = 4;
    for_each_position([&](const AnyPosition& position, int plies_to_end) {
        if (plies_to_end == 0) {
            EXPECT_EQ(position.playout(1), sign_of(position.final_score()));
        }
        if ((plies_to_end != 3 && plies_to_end != 8) || left-- <= 0) return;
        std::array<double, 3> shares{};
        for (std::uint64_t seed = 0; seed < count; ++seed)
            shares.at(1U + static_cast<unsigned>(position.playout(mix(seed)))) += 1.0 / count;
        const double four_errors = 4 * 0.5 * std::sqrt(2.0 / count);
        EXPECT_THAT(shares, testing::Pointwise(testing::DoubleNear(four_errors), random_games(position, count).shares));
    });
}

INSTANTIATE_TEST_SUITE_P(Bundled, EveryGame,
                         testing::Values("gomoku", "gomoku:size=5", "gomoku:size=16,rule=standard", "gomoku:size=20",
                                         "hex", "hex:size=2", "hex:size=8", "hex:size=19", "kalah",
                                         "kalah:pits=1,seeds=1", "kalah:pits=2,seeds=9", "kalah:pits=7,seeds=9",
                                         "kalah:pits=9,seeds=9", "checkers", "tictactoe:size=4", "tictactoe:size=9",
                                         "othello:size=4", "othello:size=10", "connect4:width=4,height=9",
                                         "connect4:width=9,height=9"));

// The exact mean result of random play, for the side to move.
double mean_result(const AnyPosition& position, std::unordered_map<std::uint64_t, double>& known) {
    if (position.is_over()) return sign_of(position.final_score());
    if (const auto found = known.find(position.hash()); found != known.end()) return found->second;
    double sum = 0;
    for (const Move move : position.moves()) {
        const AnyPosition next = after(position, move);
        sum += (next.side() == position.side() ? 1 : -1) * mean_result(next, known);
    }
    return known[position.hash()] = sum / static_cast<double>(position.moves().size());
}

TEST(Playout, HasTheExactMeanOfRandomPlay) {
    constexpr int count = 100'000;
    for (const AnyPosition& position : {start_of("hex:size=3"), start_of("tictactoe"), start_of("kalah:pits=1,seeds=9"),
                                        start_of("kalah:pits=2,seeds=9"), start_of("kalah:pits=3,seeds=2"),
                                        read("kalah:pits=7,seeds=9", "-o-o2--oo58 --o3-o-o2o58 N"),
                                        read("kalah:pits=8,seeds=1", "--o-o2--oo4 ---o2-o-oo4 S")}) {
        int sum = 0;
        for (std::uint64_t seed = 0; seed < count; ++seed) sum += position.playout(mix(seed));
        std::unordered_map<std::uint64_t, double> known;
        EXPECT_NEAR(static_cast<double>(sum) / count, mean_result(position, known), 4 / std::sqrt(count))
            << text_of(position);
    }
}

// For the side to move.
double search(const AnyPosition& position, int depth, double alpha, double beta, Move* best = nullptr) {
    if (position.is_over()) return sign_of(position.final_score()) * (1e6 + depth);
    if (depth == 0) return position.evaluate();
    for (const Move move : position.likely_moves()) {
        const AnyPosition next = after(position, move);
        const double value = next.side() == position.side() ? search(next, depth - 1, alpha, beta)
                                                            : -search(next, depth - 1, -beta, -alpha);
        if (value <= alpha) continue;
        alpha = value;
        if (best != nullptr) *best = move;
        if (alpha >= beta) break;
    }
    return alpha;
}

// The first searcher's share of the points, from random openings with each colour. Depth 0 plays at random.
double share(const std::string& game, int depth, int other_depth) {
    constexpr int count = 40;
    double points = 0;
    for (int number = 0; number < count; ++number) {
        Random random(mix(static_cast<std::uint64_t>(number / 2)));
        AnyPosition position = start_of(game);
        for (int ply = 0; !position.is_over(); ++ply) {
            Move move = random.pick(position.moves());
            if (ply >= 2) search(position, position.side() == number % 2 ? depth : other_depth, -1e9, 1e9, &move);
            position.play(move);
        }
        points += (1 + sign_of(score_for(number % 2, position))) / 2.0;
    }
    return points / count;
}

// One ply cannot do this without a sound evaluation.
TEST(Evaluation, BeatsRandomAndGainsFromDepth) {
    const std::map<std::string, int> deeper{{"gomoku:size=11", 3}, {"hex:size=8", 2},     {"kalah", 5},
                                            {"checkers", 4},       {"othello:size=6", 4}, {"connect4:width=8", 5}};
    for (const auto& [game, depth] : deeper) {
        EXPECT_GE(share(game, 1, 0), 0.85) << game;
        EXPECT_GE(share(game, depth, 1), 0.6) << game;
    }
    EXPECT_GE(share("tictactoe:size=4", 1, 0), 0.85);
}

}  // namespace
}  // namespace taikai::bundled

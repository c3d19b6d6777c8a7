// Values from other implementations of these games.
#include <cmath>
#include <unordered_map>

#include <taikai/games/all.hpp>

#include "loaded.hpp"

namespace taikai::bundled {
namespace {

std::uint64_t perft(const AnyPosition& position, int depth) {
    if (depth == 1) return position.moves().size();
    std::uint64_t count = 0;
    for (const Move move : position.moves()) count += perft(after(position, move), depth - 1);
    return count;
}

void expect_perft(const std::string& game, int depth, std::initializer_list<std::uint64_t> counts) {
    for (const std::uint64_t count : counts) {
        EXPECT_EQ(perft(start_of(game), depth), count) << game << " at depth " << depth;
        ++depth;
    }
}

TEST(Reference, Perft) {
    expect_perft("checkers", 1, {7, 49, 302, 1469, 7361, 36768, 179740, 845931});
    expect_perft("kalah", 1, {6, 35, 185, 942, 4690, 23233, 114430, 563055, 2763490});
    expect_perft("othello:size=6", 1, {4, 12, 56, 244, 1364, 7604, 47740, 308716, 2114912});
    expect_perft("hex:size=3", 5, {15120, 54720, 146880, 207360, 120960});
    expect_perft("connect4:width=5,height=4", 8, {363308, 1718544, 7738740, 34172084});
}

// For the first player. Positions are merged by their bytes.
int perfect_score(const AnyPosition& position, std::unordered_map<std::string, int>& known) {
    if (position.is_over()) return score_for(0, position);
    const std::string key(static_cast<const char*>(position.data()), position.game().position_size);
    if (const auto found = known.find(key); found != known.end()) return found->second;
    const int sign = position.side() == 0 ? 1 : -1;
    int best = -TAIKAI_MAX_SCORE;
    for (const Move move : position.moves()) best = std::max(best, sign * perfect_score(after(position, move), known));
    return known[key] = sign * best;
}

TEST(Reference, PerfectPlay) {
    const std::map<std::string, int> scores{
        {"othello:size=4", -10}, {"kalah:pits=3,seeds=3", 2}, {"hex:size=3", 1}, {"connect4:width=4,height=4", 0}};
    for (const auto& [game, score] : scores) {
        std::unordered_map<std::string, int> known;
        EXPECT_EQ(perfect_score(start_of(game), known), score) << game;
    }
}

// OpenSpiel's figures come from as many games. Each tolerance is four standard errors of the difference.
TEST(Reference, RandomPlay) {
    constexpr int count = 20'000;
    const auto expect = [](const std::string& game, double wins, double draws, double plies, double plies_spread) {
        const auto error = [](double spread) { return 4 * spread * std::sqrt(2.0 / count); };
        const RandomGames found = random_games(start_of(game), count);
        EXPECT_NEAR(found.shares[2], wins, error(0.5)) << game;
        EXPECT_NEAR(found.shares[1], draws, error(std::sqrt(draws * (1 - draws)))) << game;
        EXPECT_NEAR(found.plies, plies, error(plies_spread)) << game;
    };
    expect("kalah", 0.482, 0.063, 44.0, 10.6);
    expect("hex", 0.524, 0, 107.4, 10.5);
    expect("gomoku", 0.512, 0, 108.7, 25);
}

template <Game G>
void expect_the_built_in_game() {
    Random random(1);
    for (int game = 0; game < 300; ++game) {
        G built_in;
        AnyPosition position = start_of(G::name);
        while (!built_in.is_over()) {
            ASSERT_TRUE(std::ranges::equal(position.moves(), built_in.moves())) << text_of(position);
            const Move move = random.pick(built_in.moves());
            ASSERT_EQ(position.move_text(move), G::move_text(move));
            position.play(move);
            built_in.play(move);
        }
        ASSERT_TRUE(position.is_over());
        ASSERT_EQ(position.final_score(), built_in.final_score());
        for (int cell = 0; cell < G::width * G::height; ++cell) ASSERT_EQ(position.owner(cell), built_in.owner(cell));
    }
}

TEST(Reference, TheUsualSizesAreTheBuiltInGames) {
    expect_the_built_in_game<TicTacToe>();
    expect_the_built_in_game<Connect4>();
    expect_the_built_in_game<Othello>();
}

}  // namespace
}  // namespace taikai::bundled

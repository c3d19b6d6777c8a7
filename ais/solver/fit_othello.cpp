// Prints the weights of othello/evaluation.hpp: a least-squares fit to the exact scores of seeded endgames.
// Build the target fit_othello and run it. It takes about a minute, and does not depend on the present weights.
#include <cmath>
#include <cstdio>
#include <numeric>
#include <vector>

#include <taikai/sdk/random.hpp>

#include "engine.hpp"
#include "othello/evaluation.hpp"

namespace taikai::solver::reversi {
namespace {

constexpr int sample_count = 24'000;
constexpr std::size_t side_count = std::tuple_size_v<Features>;
constexpr std::size_t weight_count = 2 * side_count + 2;

// The features of each side, the two parities, and last the score.
using Row = std::array<double, weight_count + 1>;

// Mostly sensible, since a search meets both good moves and blunders.
Move casual_move(const Othello& position, Random& random) {
    const MoveList moves = position.moves();
    if (moves.size() == 1 || random.below(5) == 0) return random.pick(moves);
    const Board<BaselineCpu> board{position.mine, position.theirs};
    return std::ranges::max(moves, {}, [&](Move move) { return promise_at_a_glance(board.after(move), move, 0); });
}

Othello endgame(int empties, Random& random) {
    Othello position;
    while (position.empties() > empties || position.is_over()) {
        if (position.is_over()) position = {};
        position.play(casual_move(position, random));
    }
    return position;
}

Row solved_row(const Othello& position, Engine& engine) {
    const Board<BaselineCpu> board{position.mine, position.theirs};
    Row row{};
    std::ranges::copy(features(board), row.begin());
    std::ranges::copy(features(board.passed()), row.begin() + side_count);
    row[2 * side_count + static_cast<std::size_t>(position.empties() % 2)] = 1;
    engine.forget(position);
    row.back() = engine.value(position);
    return row;
}

// Gauss-Jordan elimination on the normal equations, which are positive definite and so need no pivoting.
std::vector<double> least_squares(const std::vector<Row>& rows) {
    std::array<Row, weight_count> system{};
    for (const Row& row : rows)
        for (std::size_t i = 0; i < weight_count; ++i)
            for (std::size_t j = 0; j < row.size(); ++j) system[i][j] += row[i] * row[j];
    for (std::size_t pivot = 0; pivot < weight_count; ++pivot) {
        for (std::size_t i = 0; i < weight_count; ++i) {
            const double factor = i == pivot ? 0 : system[i][pivot] / system[pivot][pivot];
            for (std::size_t j = 0; j <= weight_count; ++j) system[i][j] -= factor * system[pivot][j];
        }
    }
    std::vector<double> weights(weight_count);
    for (std::size_t i = 0; i < weight_count; ++i) weights[i] = system[i].back() / system[i][i];
    return weights;
}

void print(const char* name, std::span<const double> weights) {
    std::printf("%s{", name);
    for (const double& weight : weights)
        std::printf("%ld%s", std::lround(weight * Board<BaselineCpu>::point),
                    &weight == &weights.back() ? "};\n" : ", ");
}

void fit() {
    Meter meter;
    const auto engine = make_engine(Othello{}, {meter, std::size_t{4} << 20});
    Random random(1);
    std::vector<Row> rows(sample_count);
    for (int i = 0; Row & row : rows) row = solved_row(endgame(10 + i++ % 6, random), *engine);

    const std::vector<double> weights = least_squares(rows);
    print("my_weights", std::span(weights).first(side_count));
    print("their_weights", std::span(weights).subspan(side_count, side_count));
    print("weight_by_parity", std::span(weights).last(2));
    double squares = 0;
    for (const Row& row : rows)
        squares += std::pow(std::inner_product(weights.begin(), weights.end(), row.begin(), -row.back()), 2);
    std::printf("root mean square error: %.1f discs\n", std::sqrt(squares / sample_count));
}

}  // namespace
}  // namespace taikai::solver::reversi

int main() { taikai::solver::reversi::fit(); }

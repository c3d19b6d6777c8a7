// Fits the weights of Othello's `positional` evaluation, starting from nothing, and prints them.
// Each generation plays itself, and the next is the least-squares fit to how those games went.
// Usage: fit_positional [GAMES_IN_EACH_GENERATION...]
#include <cstdio>

#include <taikai/sdk/search.hpp>

namespace {

using namespace taikai;
using namespace taikai::search::othello;

constexpr std::size_t unknowns = feature_count * stage_count;

class LeastSquares {
public:
    void add(const Othello& position, double target) {
        const Features leads = feature_leads(position);
        const auto first = static_cast<std::size_t>(position.empties() / stage_length) * feature_count;
        const double blend = static_cast<double>(position.empties() % stage_length) / stage_length;
        std::array<double, std::size_t{2} * feature_count> terms{};
        for (std::size_t i = 0; i < terms.size(); ++i)
            terms[i] = leads[i % feature_count] * (i < feature_count ? 1 - blend : blend);
        for (std::size_t i = 0; i < terms.size(); ++i) {
            for (std::size_t j = 0; j < terms.size(); ++j) rows_[first + i][first + j] += terms[i] * terms[j];
            rows_[first + i][unknowns] += terms[i] * target;
        }
    }

    // Gauss-Jordan. A weight that the games say little about is pulled towards the next stage's.
    StageWeights solve() {
        constexpr double pull = 30;
        for (std::size_t i = 0, j = feature_count; j < unknowns; ++i, ++j) {
            rows_[i][i] += pull, rows_[j][j] += pull;
            rows_[i][j] -= pull, rows_[j][i] -= pull;
        }
        for (std::size_t pivot = 0; pivot < unknowns; ++pivot) {
            for (std::size_t row = 0; row < unknowns; ++row) {
                const double factor = row == pivot ? 0 : rows_[row][pivot] / rows_[pivot][pivot];
                for (std::size_t column = 0; column <= unknowns; ++column)
                    rows_[row][column] -= factor * rows_[pivot][column];
            }
        }
        StageWeights fitted{};
        for (std::size_t i = 0; i < unknowns; ++i)
            fitted[i % feature_count][i / feature_count] =
                static_cast<int>(std::lround(100 * rows_[i][unknowns] / rows_[i][i]));
        return fitted;
    }

private:
    std::array<std::array<double, unknowns + 1>, unknowns> rows_{};
};

struct Step {
    Othello position;
    double value;  // the search's, in discs
    bool followed;
};

// Three plies deep, and exact from eight empty squares. Random moves keep the games varied.
std::vector<Step> play_game(const StageWeights& current, Random& random) {
    const search::Knowledge<Othello> knowledge{[&](const Othello& position) { return weigh(position, current); }};
    search::Searcher<Othello> middle({.depth = 3, .order = {search::Order::killers}}, knowledge);
    search::Searcher<Othello> ending({.depth = search::to_end}, knowledge);
    std::vector<Step> steps;
    for (Othello position; !position.is_over();) {
        const std::uint32_t stop = 0;
        taikai_work work{};
        const taikai_turn raw{.stop = &stop, .work = &work};
        Turn turn(raw, random);
        const Move best = (position.empties() <= 8 ? ending : middle).choose(position, turn);
        const bool followed = position.empties() < 54 && random.below(25) > 0;
        const double value = (work.flags & TAIKAI_SOLVED) != 0 ? work.value : std::clamp(work.value / 10, -64.0, 64.0);
        steps.push_back({position, value, followed});
        position.play(followed ? best : random.pick(position.moves()));
    }
    return steps;
}

// TD(lambda): a position's target blends its own search with the targets that followed it.
void learn(std::vector<Step> steps, LeastSquares& fit) {
    constexpr double lambda = 0.8;
    double target = -steps.back().value;
    for (; !steps.empty(); steps.pop_back()) {
        const Step& step = steps.back();
        target = step.followed ? (1 - lambda) * step.value - lambda * target : step.value;
        if (step.position.empties() >= 4) fit.add(step.position, target);
    }
}

}  // namespace

int main(int count, char** arguments) {
    std::vector<std::string> generations(arguments + 1, arguments + count);
    if (generations.empty()) generations = {"1000", "1000", "2000", "2000", "4000", "20000"};
    Random random(1);
    StageWeights current{};
    for (const std::string& games : generations) {
        LeastSquares fit;
        for (long game = std::strtol(games.c_str(), nullptr, 10); game > 0; --game)
            learn(play_game(current, random), fit);
        current = fit.solve();
    }
    for (const auto& row : current) std::printf("{%d, %d, %d, %d, %d},\n", row[0], row[1], row[2], row[3], row[4]);
}

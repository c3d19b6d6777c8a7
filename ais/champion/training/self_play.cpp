#include "self_play.hpp"

#include <atomic>
#include <cmath>
#include <future>
#include <ranges>

#include <taikai/sdk/random.hpp>

#include "../champion.hpp"

namespace taikai::champion {
namespace {

// A search meets blunders too, so the games must have some. After the first plies, only a side that can afford one
// makes it: close games teach what matters most.
bool explores(std::size_t ply, int value, Random& random) {
    if (ply < 6) return true;
    if (ply < 12) return value > -3 * disc && random.below(2) == 0;
    return value > 0 && random.below(10) == 0;
}

// How much of a position's lesson comes from the next one's. Later searches see more, but also played worse.
constexpr double hindsight = 0.8;

void play_and_pass(Othello& position, Move move) {
    position.play(move);
    if (position.playable() == 0 && !position.is_over()) position.play(Othello::pass);
}

std::vector<Ply> play_game(Champion& champion, int depth, Random random) {
    champion.new_game();
    std::vector<Ply> plies;
    for (Othello position; !position.is_over();) {
        const Choice choice = champion.choose(position, depth);
        const Move move = explores(plies.size(), choice.value, random) ? random.pick(position.moves()) : choice.move;
        plies.push_back(
            {static_cast<std::uint8_t>(move), move != choice.move, static_cast<std::int16_t>(choice.value)});
        play_and_pass(position, move);
    }
    return plies;
}

// Backwards from the end, each lesson is a blend of its search's value and the next lesson.
void append_game(std::span<const Othello> positions, std::span<const Ply> plies, std::vector<Lesson>& lessons) {
    const auto for_black = [](const Othello& position) { return position.side() == 0 ? 1 : -1; };
    double later = for_black(positions.back()) * plies.back().value;
    for (std::size_t i = positions.size(); i-- > 0;) {
        const int sign = for_black(positions[i]);
        const double searched = sign * plies[i].value;
        later = plies[i].at_random ? searched : searched + hindsight * (later - searched);
        lessons.push_back(
            {positions[i].mine, positions[i].theirs, static_cast<std::int16_t>(std::lround(sign * later))});
    }
}

}  // namespace

std::vector<Ply> play_games(const network::Weights& weights, const SelfPlay& plan, unsigned threads) {
    std::vector<std::vector<Ply>> games(static_cast<std::size_t>(plan.games));
    std::atomic<std::size_t> next = 0;
    const auto play_some = [&] {
        // With other settings the training would no longer end in the bundled weights.
        Champion champion(weights, {.aspiration = true, .table_bytes = std::size_t{256} << 10});
        for (std::size_t game = next++; game < games.size(); game = next++)
            games[game] = play_game(champion, plan.depth, Random(mix(mix(plan.seed) + game)));
    };
    std::vector<std::future<void>> players;
    players.reserve(threads);
    for (unsigned thread = 0; thread < threads; ++thread) players.push_back(std::async(std::launch::async, play_some));
    for (std::future<void>& player : players) player.get();

    std::vector<Ply> plies;
    for (const std::vector<Ply>& game : games) plies.insert(plies.end(), game.begin(), game.end());
    return plies;
}

void append_lessons(std::span<const Ply> plies, std::vector<Lesson>& lessons) {
    std::vector<Othello> positions;
    Othello position;
    for (std::size_t i = 0; i < plies.size(); ++i) {
        if (plies[i].move == Othello::pass || !position.is_legal(plies[i].move))
            throw std::runtime_error("move " + std::to_string(i + 1) + " is illegal");
        positions.push_back(position);
        play_and_pass(position, plies[i].move);
        if (!position.is_over()) continue;
        append_game(positions, plies.first(i + 1).last(positions.size()), lessons);
        positions.clear();
        position = {};
    }
    if (!positions.empty()) throw std::runtime_error("its last game is cut short");
}

}  // namespace taikai::champion

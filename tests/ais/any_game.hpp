// Plain searches of any game, which share no code with the AIs or the referee.
#pragma once

#include <cmath>

#include "positions.hpp"

namespace taikai::test {

// The score for the side to move if the position is there for at least the given time.
inline std::optional<int> repetition(const AnyPosition& position, const std::vector<std::uint64_t>& earlier, int time) {
    const taikai_game_rules& game = position.game();
    if (game.repetitions == 0) return std::nullopt;
    const std::uint64_t key = game.repetition_key(&game, position.data());
    if (std::ranges::count(earlier, key) + 1 < time) return std::nullopt;
    const auto plies = earlier.end() - std::ranges::find(earlier, key);
    return game.repetition_score(&game, position.data(), static_cast<std::uint32_t>(plies));
}

inline std::uint64_t repetition_key(const AnyPosition& position) {
    return position.game().repetition_key(&position.game(), position.data());
}

// Those of all positions before the last.
inline std::vector<std::uint64_t> earlier_keys(const Played& played) {
    std::vector<std::uint64_t> keys;
    keys.reserve(played.moves.size());
    AnyPosition position = played.start;
    for (const Move move : played.moves) {
        keys.push_back(repetition_key(position));
        position.play(move);
    }
    return keys;
}

// For the side to move, if the referee would end the game here.
inline std::optional<int> final_score(const Played& played) {
    if (played.position.is_over()) return played.position.final_score();
    return repetition(played.position, earlier_keys(played), static_cast<int>(played.start.game().repetitions));
}

// Every turn of a random game at which an AI would be asked to move.
inline std::vector<Played> random_turns(const AnyPosition& start, std::uint64_t seed) {
    Random random(seed);
    std::vector<Played> turns;
    for (Played played(start); !final_score(played); played.play(random.pick(played.position.moves())))
        if (played.position.moves().front() != start.game().pass) turns.push_back(played);
    return turns;
}

struct PlainMinimax {
    int depth = -1;
    bool shortest = false;
    int ending_occurrence = 2;  // a search ends a line at the second; the referee waits longer
    std::function<double(const AnyPosition&)> evaluate = &AnyPosition::evaluate;

    // What happened in the trees, to show that the tests reach the hard cases.
    int extra_turns = 0;
    int repeats = 0;

    // The value of each legal move.
    std::vector<double> move_values(const Played& played) {
        const AnyPosition& root = played.position;
        const bool limited = depth > 0 && depth < root.empties() * (root.game().pass == no_move ? 1 : 2);
        std::vector<std::uint64_t> earlier = earlier_keys(played);
        return values(root, limited ? depth : -1, earlier);
    }

private:
    std::vector<double> values(const AnyPosition& position, int left, std::vector<std::uint64_t>& earlier) {
        std::vector<double> found;
        earlier.push_back(repetition_key(position));
        for (const Move move : position.moves()) {
            const AnyPosition next = after(position, move);
            const bool again = next.side() == position.side();
            extra_turns += again ? 1 : 0;
            found.push_back((again ? 1 : -1) * value(next, left - 1, earlier));
        }
        earlier.pop_back();
        return found;
    }

    double value(const AnyPosition& position, int left, std::vector<std::uint64_t>& earlier) {
        const auto ending = [&](int score) {
            return left < 0 || score == 0 ? score : score + std::copysign(1e6, score);
        };
        if (position.is_over()) return ending(position.final_score() * (shortest ? 1 + position.empties() : 1));
        if (const std::optional<int> score = repetition(position, earlier, ending_occurrence)) {
            ++repeats;
            return ending(*score);
        }
        return left == 0 ? evaluate(position) : std::ranges::max(values(position, left, earlier));
    }
};

// The final score of each legal move under perfect play and the referee's rule.
inline std::vector<double> perfect_scores(const Played& played) {
    return PlainMinimax{.ending_occurrence = static_cast<int>(played.start.game().repetitions)}.move_values(played);
}

inline double number_of(Move move, const Played& played, const std::vector<double>& numbers) {
    const GameMoves legal = played.position.moves();
    return numbers.at(static_cast<std::size_t>(std::ranges::find(legal, move) - legal.begin()));
}

inline std::string where(const std::string& ai, const Played& played) {
    std::string text = ai + " in " + played.start.game().name + " after";
    for (const Move move : played.moves) text.append(" ").append(std::to_string(move));
    return text;
}

inline bool is_solved(const Reply& reply) { return (reply.work.flags & TAIKAI_SOLVED) != 0; }

}  // namespace taikai::test

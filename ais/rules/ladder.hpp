// The tic-tac-toe AIs that score the position after each move. Each rung adds one idea to the last.
// The ladder follows @ysgeso's series of articles on Qiita.
#pragma once

#include <taikai/sdk/search/tictactoe_eval.hpp>

#include "tactics.hpp"

namespace taikai::rules {

using search::tictactoe::Features;
using search::tictactoe::Weights;

inline double safe(const Features& seen, bool /*center*/, const Weights& /*weights*/) {
    if (seen.won) return 1;
    return seen.their_twos > 0 ? -1 : 0;
}

inline double center_safe(const Features& seen, bool center, const Weights& weights) {
    return center ? 2 : safe(seen, center, weights);
}

inline double threat(const Features& seen, bool center, const Weights& /*weights*/) {
    if (center) return 3;
    if (seen.won) return 2;
    return seen.their_twos > 0 ? -1 : std::min(seen.twos, 1);
}

inline double fork(const Features& seen, bool center, const Weights& /*weights*/) {
    if (center) return 4;
    if (seen.won) return 3;
    return seen.their_twos > 0 ? -1 : std::min(seen.twos, 2);
}

inline double tactics_or(double quiet_score, const Features& seen, bool center) {
    if (center) return 300;
    if (seen.won) return 200;
    if (seen.their_twos > 0) return -100;
    return seen.twos >= 2 ? 100 : quiet_score;
}

inline double lines(const Features& seen, bool center, const Weights& /*weights*/) {
    return tactics_or(seen.ones + seen.twos, seen, center);
}

inline double shape(const Features& seen, bool center, const Weights& weights) {
    return tactics_or(weights.shape(seen), seen, center);
}

inline double unbeaten(const Features& seen, bool /*center*/, const Weights& weights) {
    if (seen.won) return weights.win;
    if (seen.their_twos > 0) return weights.defeat;
    if (seen.twos >= 2) return weights.fork;
    return seen.trap ? weights.trap : weights.shape(seen);
}

inline double stubborn(const Features& seen, bool center, const Weights& weights) {
    return !seen.won && seen.their_twos > 0 ? weights.defeat * seen.their_twos : unbeaten(seen, center, weights);
}

inline double expert(const Features& seen, bool /*center*/, const Weights& weights) { return weights.expert(seen); }

struct WeightParam {
    const char* name;
    const char* fallback;
    double Weights::* field;
    const char* help;
};

// `shape` takes the first three, and the rungs above it take all.
inline constexpr std::size_t shape_weights = 3;
inline constexpr std::array<WeightParam, 7> weight_params{{
    {"two", "2", &Weights::two, "Score for exactly one open line with two own marks"},
    {"one", "0.5", &Weights::one, "Score for each open line with one own mark"},
    {"their_one", "-1", &Weights::their_one, "Score for each open line with one of the opponent's marks"},
    {"win", "300", &Weights::win, "Score for three in a line"},
    {"fork", "200", &Weights::fork, "Score for two threats at once"},
    {"trap", "100", &Weights::trap, "Score for answering opposite corners with an edge"},
    {"defeat", "-100", &Weights::defeat, "Score for leaving the opponent a win"},
}};

template <auto Formula>
class Rung {
public:
    explicit Rung(const Params& params) {
        for (const WeightParam& weight : weight_params)
            if (params.has(weight.name)) weights_.*weight.field = params.real(weight.name);
    }

    double score(const TicTacToe& position, Move move) const {
        return Formula(Features(after(position, move)), move == center_cell, weights_);
    }

private:
    Weights weights_;
};

template <auto Formula>
Declaration rung(const char* name, const char* series_name, const char* description, std::size_t weight_count = 0) {
    About about{.name = name, .aliases = series_name, .description = description};
    for (const WeightParam& weight : std::span(weight_params).first(weight_count))
        about.params.push_back(param::real(weight.name, weight.fallback, -1e9, 1e9, weight.help));
    return ai<Rung<Formula>>(std::move(about));
}

}  // namespace taikai::rules

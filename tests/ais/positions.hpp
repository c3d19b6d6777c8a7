// Positions to test on, and a plain minimax that shares no search code with the AIs.
#pragma once

#include <fstream>
#include <map>

#include <taikai/games/notation.hpp>
#include <taikai/sdk/random.hpp>
#include <taikai/sdk/search/evaluations.hpp>

#include "loaded_ai.hpp"
#include "support/data.hpp"

namespace taikai::test {

// The sanitizers' build runs the AIs unoptimised, so it takes only every so many cases of the long tests.
#ifdef __SANITIZE_ADDRESS__
inline constexpr std::size_t case_stride = 13;
#else
inline constexpr std::size_t case_stride = 1;
#endif

struct CandidateRow {
    Position position;
    std::map<std::string, std::string> cells;  // by AI
};

// All 4,520 unfinished tic-tac-toe positions.
inline const std::vector<CandidateRow>& candidate_rows() {
    static const auto rows = [] {
        std::ifstream file(data_file("tictactoe_candidates.csv"));
        std::vector<std::vector<std::string>> table;
        for (std::string line; std::getline(file >> std::ws, line);)
            table.push_back(split(line.substr(0, line.find('\r')), ','));
        std::vector<CandidateRow> read;
        for (const auto& fields : std::span(table).subspan(1)) {
            const char* side = std::ranges::count(fields[0], '-') % 2 == 1 ? " O" : " X";
            read.push_back({parse_board(TicTacToe{}, fields[0] + side), {}});
            for (std::size_t column = 1; column < fields.size(); ++column)
                read.back().cells[table[0][column]] = fields[column];
        }
        return read;
    }();
    return rows;
}

// The positions of a random game in which an AI would be asked to move.
inline std::vector<Position> random_game(Position position, std::uint64_t seed) {
    Random random(seed);
    std::vector<Position> positions;
    for (; !position.is_over(); position.play(random.pick(position.moves())))
        if (!position.must_pass()) positions.push_back(position);
    return positions;
}

inline Position after_moves(const Position& start, const char* moves) { return parse_moves(start, moves).position; }

// A table of 1,024 bytes has 32 entries, so positions collide all the time.
inline std::string random_variant(Random& random) {
    std::string text =
        random.pick(std::array{"minimax:", "alphabeta:", "pvs:", "mtdf:", "alphabeta:", "pvs:", "mtdf:"});
    const auto maybe = [&](const char* setting) { text += random.below(2) == 0 ? setting : ""; };
    const bool table = random.below(3) > 0;
    if (table) {
        text += random.pick(std::array{"table=true,table_size=1024,", "table=true,table_size=1MiB,"});
        maybe("symmetry=true,");
    }
    maybe("deepening=true,");
    maybe("ties=random,");
    if (text.starts_with("minimax")) return text;
    maybe("window=narrow,");
    if (!text.starts_with("mtdf")) maybe("aspiration=true,aspiration_width=0.1,");
    const std::array orders{"none",   "eval",  "killers+history", "history+eval",
                            "random", "worst", "table",           "table+killers+eval"};
    return text + "order=" + orders[random.below(table ? 8 : 6)] + ",";
}

struct Reference {
    int depth = -1;
    bool shortest = false;
    std::string eval{};

    // What happened in the trees, to show that the tests reach the hard cases.
    int passes = 0;
    int early_endings = 0;

    template <class G>
    double value(const G& position, int left, const std::function<double(const G&)>& evaluation) {
        if (position.is_over()) {
            early_endings += position.empties() > 0 ? 1 : 0;
            const int score = position.final_score() * (shortest ? 1 + position.empties() : 1);
            return left < 0 || score == 0 ? score : score + std::copysign(1e6, score);
        }
        if (left == 0) return evaluation(position);
        double best = -1e9;
        for (const Move move : position.moves()) {
            passes += move == G::pass ? 1 : 0;
            best = std::max(best, -value(after(position, move), left - 1, evaluation));
        }
        return best;
    }

    // The value of each legal move.
    std::vector<double> move_values(const Position& root) {
        return root.visit([&]<class G>(const G& position) {
            const bool limited = depth > 0 && depth < position.empties() * (G::pass == no_move ? 1 : 2);
            const auto evaluation = search::bundled_knowledge<G>(eval).evaluation;
            std::vector<double> values;
            for (const Move move : position.moves())
                values.push_back(-value(after(position, move), limited ? depth - 1 : -1, evaluation));
            return values;
        });
    }
};

// The legal moves whose number is the highest.
inline std::vector<Move> top_moves(const Position& position, const std::vector<double>& numbers) {
    const MoveList legal = position.moves();
    std::vector<Move> moves;
    for (std::size_t i = 0; i < legal.size(); ++i)
        if (numbers[i] == std::ranges::max(numbers)) moves.push_back(legal[i]);
    return moves;
}

inline std::vector<Move> candidates_of(const LoadedAi& ai, const Position& position) {
    return top_moves(position, ai.numbers(TAIKAI_PROBABILITIES, position).value());
}

}  // namespace taikai::test

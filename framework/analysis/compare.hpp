// Several searches of the same positions, each starting afresh.
#pragma once

#include <taikai/analysis/effort.hpp>
#include <taikai/analysis/player_pool.hpp>
#include <taikai/analysis/positions.hpp>

namespace taikai {

// One AI at one depth.
struct Contender {
    Entrant entrant;
    std::optional<int> depth_limit;  // if the comparison set it; may be `to_the_end`

    const std::string& name() const { return entrant.spec.name; }
    // The name, and the depth limit if there is one.
    std::string label() const;
};

struct ComparePlan {
    std::optional<std::string> name;
    Position game;
    std::vector<std::string> ais;
    std::vector<int> depths;
    std::vector<Contender> contenders;  // by depth limit
    std::vector<TestPosition> positions;
    std::optional<std::string> baseline;  // one of `ais`
    bool by_ply = false;
    std::uint64_t seed = 1;

    // It starts a new game, whose seed depends on the position alone.
    Question question(const RemotePlayer& player, std::size_t position) const;
};

// Beside the baseline at the same depth limit, over the positions that both finished.
struct Relative {
    std::optional<double> nodes;  // this AI's, divided by the baseline's
    std::optional<double> seconds;
    double same_move = 0;  // a share
};

// What a search's shortcuts cost it, beside the same search to the same depth without them. Values are on its scale.
struct Cost {
    std::size_t positions = 0;
    std::size_t other_moves = 0;    // that the exact search values below its own
    std::size_t other_results = 0;  // either value is a forced result, and they differ; these are in neither sum
    double loss = 0;                // the exact value of the best move, less that of the move played
    double value_error = 0;         // how far its value lies from the exact one

    Cost& operator+=(const Cost& more);
};

// If the position is a forced pass, so is the move. The value is then still for the side that passes, and
// the effort is that of the search after the pass.
struct CompareRow {
    std::size_t position = 0;  // indexes into the plan
    std::size_t contender = 0;
    Move move = no_move;
    std::optional<double> value;
    std::uint32_t flags = 0;  // of taikai_work
    Effort effort;
    std::optional<Relative> baseline;
    std::optional<Cost> cost;
    bool checked = false;  // against an answer that the file states
    std::string mismatch;  // how it differs from that answer, or empty

    bool solved() const { return value && (flags & TAIKAI_SOLVED) != 0; }
};

struct CompareTotal {
    std::size_t contender = 0;
    Effort effort;
    std::optional<Relative> baseline;
    std::optional<Cost> cost;
    std::size_t checked = 0;
    std::size_t mismatches = 0;
};

struct Comparison {
    ComparePlan plan;
    std::vector<CompareRow> rows;      // those that finished, by position and then by contender
    std::vector<CompareTotal> totals;  // for each contender that has a row
    std::vector<std::string> warnings;
    Unanswered unanswered;
};

// A number of plies, or "end".
std::string depth_text(int depth);

Comparison run_comparison(ComparePlan plan, const PoolOptions& options);

}  // namespace taikai

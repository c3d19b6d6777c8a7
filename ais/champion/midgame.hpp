// The champion's search of one position to one depth, whichever instruction set runs it.
#pragma once

#include "../solver/engine.hpp"

namespace taikai::champion {

inline constexpr int disc = network::disc;
inline constexpr int infinity = 65 * disc;

// The shortcuts, which may be wrong.
struct Selectivity {
    bool probcut = true;
    int margin = 100;  // ProbCut's, in percent of the usual one
    bool reductions = true;
};

struct Shortcuts {
    std::uint64_t probcuts = 0;
    std::uint64_t reductions = 0;
    std::uint64_t window_misses = 0;
};

struct MidgameSetup {
    solver::EngineSetup common;
    solver::Engine& solver;
    Selectivity selectivity;
    Shortcuts& shortcuts;
};

class Midgame {
public:
    virtual ~Midgame() = default;

    // Empties the table in constant time.
    virtual void forget() = 0;
    // What the table holds of earlier moves stays, and gives way to what is found from now on.
    virtual void start_move(const Othello& root) = 0;
    // See solver::Pages::touch.
    virtual void touch_table() = 0;
    // Fail-soft, in 64ths of a disc. With a depth of all the empty squares it ends in the solver, and each ply
    // beyond those widens ProbCut's margin. It may throw solver::OutOfBudget.
    virtual int value(const Othello& position, int depth, int alpha, int beta) = 0;
    // It counts no node, and so never throws.
    virtual int evaluation(const Othello& position) = 0;
};

std::unique_ptr<Midgame> make_midgame(const MidgameSetup& setup);

}  // namespace taikai::champion

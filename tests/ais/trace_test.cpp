#include <gmock/gmock.h>

#include "positions.hpp"

namespace taikai::test {
namespace {

// Follows a trace as the animation does, checks its grammar, and counts everything again from it.
class Follower {
public:
    explicit Follower(const Position& root) : root_(root) {}

    void operator()(const taikai_step& step) {
        if (step.phase == TAIKAI_STEP_ROUND) {
            ASSERT_TRUE(path.empty());
            ++rounds;
        } else if (step.phase == TAIKAI_STEP_ENTER) {
            enter(step);
        } else {
            ASSERT_EQ(step.ply + 1, path.size());
            if (step.phase == TAIKAI_STEP_CHILD) child(step);
            else if (step.phase == TAIKAI_STEP_UPDATE) update(step);
            else done(step);
        }
        last_ = step;
    }

    struct Frame {
        Position position;
        Move move;
        MoveList searched{};
    };
    std::vector<Frame> path;
    Reply counted;
    int rounds = 0;
    int researches = 0;
    std::uint64_t reductions = 0;
    std::uint64_t trusted_probes = 0;

private:
    void enter(const taikai_step& step) {
        ASSERT_EQ(step.ply, path.size());
        ASSERT_TRUE(path.empty() ? last_.phase == TAIKAI_STEP_ROUND : path.back().position.is_legal(step.move));
        ASSERT_LT(step.alpha, step.beta);
        const bool again = !path.empty() && path.back().searched.contains(step.move);
        ASSERT_EQ((step.flags & TAIKAI_STEP_RESEARCH) != 0, again);
        researches += again ? 1 : 0;
        reductions += (step.flags & (TAIKAI_STEP_REDUCED | TAIKAI_STEP_GUESSED)) == TAIKAI_STEP_REDUCED ? 1 : 0;
        path.push_back({path.empty() ? root_ : path.back().position.after(step.move), step.move});
        ++counted.work.nodes;
        ++counted.by_ply[step.ply];
    }

    void child(const taikai_step& step) {
        if (last_.phase != TAIKAI_STEP_DONE) {
            // Only ProbCut gives a value without a search, and that lies outside the window.
            ASSERT_TRUE(path.back().searched.contains(step.move));
            ASSERT_TRUE(step.value <= step.alpha || step.value >= step.beta);
            ++trusted_probes;
            return;
        }
        ASSERT_EQ(step.value, -last_.value);
        ASSERT_EQ(step.move, left_by_);
        if (!path.back().searched.contains(step.move)) path.back().searched.push_back(step.move);
    }

    void update(const taikai_step& step) const {
        ASSERT_EQ(last_.phase, TAIKAI_STEP_CHILD);
        ASSERT_GE(step.alpha, last_.alpha);
        ASSERT_TRUE(std::isfinite(step.value));
    }

    void done(const taikai_step& step) {
        const Frame frame = path.back();
        path.pop_back();
        left_by_ = frame.move;
        const bool leaf = frame.position.is_over() || step.depth == 0;
        const bool hit = (step.flags & TAIKAI_STEP_TABLE_HIT) != 0;
        const std::size_t skipped = leaf || hit ? 0 : frame.position.moves().size() - frame.searched.size();
        ASSERT_EQ((step.flags & TAIKAI_STEP_LEAF) != 0, leaf);
        ASSERT_EQ((step.flags & TAIKAI_STEP_CUTOFF) != 0, skipped > 0);
        ASSERT_EQ(frame.searched.empty(), leaf || hit);
        ASSERT_TRUE(skipped == 0 || step.value >= step.beta);
        counted.work.table_hits += hit ? 1 : 0;
        counted.work.cutoffs += skipped > 0 ? 1 : 0;
        counted.work.first_move_cutoffs += skipped > 0 && frame.searched.size() == 1 ? 1 : 0;
        counted.work.skipped_moves += skipped;
    }

    Position root_;
    taikai_step last_{};
    Move left_by_ = no_move;
};

auto tree_counters(const Reply& reply) {
    const taikai_work& work = reply.work;
    return std::tuple(work.nodes, work.cutoffs, work.first_move_cutoffs, work.skipped_moves, work.table_hits,
                      reply.by_ply);
}

TEST(Trace, TellsTheSameStoryAsTheCounters) {
    int researches = 0;
    for (const Position& position : {after_moves(TicTacToe{}, "b1 a1"), random_game(Othello{}, 1)[12],
                                     random_game(Othello{}, 1).end()[-5], after_moves(Connect4{}, "44553")}) {
        for (const char* text :
             {"minimax:table=true", "alphabeta", "alphabeta:order=random,ties=random,window=narrow", "pvs",
              "pvs:table=true,symmetry=true,deepening=true,order=table+killers", "mtdf:table=true,ties=random",
              "pvs:depth=5,aspiration=true,reductions=true,probcut=true", "alphabeta:depth=3,order=perfect"}) {
            SCOPED_TRACE(text + (" at " + position_text(position)));
            Follower follower(position);
            const Reply traced = LoadedAi(text, position).trace(position, std::ref(follower));
            const Reply plain = LoadedAi(text, position).choose(position);
            EXPECT_TRUE(follower.path.empty());
            EXPECT_EQ(follower.rounds, plain.by_ply[0]);
            EXPECT_EQ(tree_counters(follower.counted), tree_counters(plain));
            EXPECT_EQ(tree_counters(traced), tree_counters(plain));
            EXPECT_EQ(traced.move, plain.move);
            EXPECT_EQ(follower.reductions, plain.work.counters[1]);
            EXPECT_EQ(follower.trusted_probes, plain.work.counters[3]);
            researches += follower.researches;
        }
    }
    EXPECT_GT(researches, 0);
}

}  // namespace
}  // namespace taikai::test

// Random games of Othello, four to an AVX2 vector. A single game waits for each of its steps, and these do not.
#pragma once

#include <taikai/sdk/mcts/playout.hpp>

#ifdef TAIKAI_X86_64
namespace taikai::montecarlo {

class OthelloGames {
public:
    static constexpr std::size_t count = 8;

    void set(std::size_t game, const Othello& start, Random random) {
        mine_[game] = start.mine;
        theirs_[game] = start.theirs;
        random_[game] = random;
    }

    // For the side that was to move at the start.
    Othello position(std::size_t game) const { return {mine_[game], theirs_[game]}; }

    // A side without a move plays no square, which is a pass. So all games change sides together, also once they are
    // over.
    [[TAIKAI_AVX2, gnu::flatten]] void play_out() {
        bool goes_on = true;
        while (goes_on) {
            goes_on = play_ply(mine_, theirs_);
            goes_on |= play_ply(theirs_, mine_);
        }
    }

private:
    using Lanes = othello::avx2::Lanes;
    using Boards = std::array<Bits, count>;
    static constexpr std::size_t lanes = 4;

    // Whether any game had a move.
    [[TAIKAI_AVX2]] bool play_ply(Boards& movers, Boards& others) {
        alignas(Lanes) Boards squares;
        for (std::size_t first = 0; first < count; first += lanes)
            lanes_at(squares, first) = moves(lanes_at(movers, first), lanes_at(others, first));
        Bits any = 0;
#pragma GCC unroll 16
        for (std::size_t game = 0; game < count; ++game) {
            any |= squares[game];
            squares[game] = random_square(squares[game], random_[game]);
        }
        for (std::size_t first = 0; first < count; first += lanes) {
            const Lanes placed{squares[first], squares[first + 1], squares[first + 2], squares[first + 3]};
            const Lanes turned = flips(lanes_at(movers, first), lanes_at(others, first), placed);
            lanes_at(movers, first) |= turned | placed;
            lanes_at(others, first) ^= turned;
        }
        return any != 0;
    }

    static Lanes& lanes_at(Boards& boards, std::size_t first) { return *reinterpret_cast<Lanes*>(&boards[first]); }

    // As mcts::random_bit, but an empty set gives none and draws no number.
    [[TAIKAI_AVX2]] static Bits random_square(Bits squares, Random& random) {
        const std::size_t skipped = Random(random).below(static_cast<std::size_t>(std::popcount(squares)));
        random = random.skipping(squares != 0 ? 1 : 0);
        return mcts::deposit(Bits{1} << skipped, squares);
    }

    template <int Step>
    [[TAIKAI_AVX2]] static Lanes shifted(Lanes set) {
        if constexpr (Step > 0) return set << Step;
        else return set >> -Step;
    }

    // As othello::portable::runs.
    template <int Step>
    [[TAIKAI_AVX2]] static Lanes runs(Lanes origins, Lanes discs) {
        if constexpr (Step != 8 && Step != -8) discs &= othello::inner_columns;
        const Lanes pairs = discs & shifted<Step>(discs);
        Lanes run = discs & shifted<Step>(origins);
        run |= discs & shifted<Step>(run);
        run |= pairs & shifted<2 * Step>(run);
        return run | (pairs & shifted<2 * Step>(run));
    }

    template <int Step>
    [[TAIKAI_AVX2]] static Lanes past_runs(Lanes mine, Lanes theirs) {
        return shifted<Step>(runs<Step>(mine, theirs)) | shifted<-Step>(runs<-Step>(mine, theirs));
    }

    template <int Step>
    [[TAIKAI_AVX2]] static Lanes closed_run(Lanes mine, Lanes theirs, Lanes placed) {
        const Lanes run = runs<Step>(placed, theirs);
        return run & ~reinterpret_cast<Lanes>((shifted<Step>(run) & mine) == 0);
    }

    template <int Step>
    [[TAIKAI_AVX2]] static Lanes closed_runs(Lanes mine, Lanes theirs, Lanes placed) {
        return closed_run<Step>(mine, theirs, placed) | closed_run<-Step>(mine, theirs, placed);
    }

    [[TAIKAI_AVX2]] static Lanes moves(Lanes mine, Lanes theirs) {
        const Lanes past = past_runs<1>(mine, theirs) | past_runs<7>(mine, theirs) | past_runs<8>(mine, theirs) |
                           past_runs<9>(mine, theirs);
        return past & ~(mine | theirs);
    }

    [[TAIKAI_AVX2]] static Lanes flips(Lanes mine, Lanes theirs, Lanes placed) {
        return closed_runs<1>(mine, theirs, placed) | closed_runs<7>(mine, theirs, placed) |
               closed_runs<8>(mine, theirs, placed) | closed_runs<9>(mine, theirs, placed);
    }

    alignas(32) Boards mine_;
    alignas(32) Boards theirs_;
    std::array<Random, count> random_;
};

}  // namespace taikai::montecarlo
#endif

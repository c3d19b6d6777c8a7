// Pairs those with like points, and never repeats a pair or a bye.
//
// Up to half as many rounds as players, some pairing is always left (by Dirac's theorem). With more, a good round
// now may leave none for a later one. So the pairer keeps rounds in reserve that are known to finish the contest,
// and takes the round that it likes best only if it finds a new reserve after it.
#pragma once

#include <taikai/pairing/matching.hpp>
#include <taikai/pairing/rounds.hpp>

namespace taikai {

class SwissPairer {
public:
    explicit SwissPairer(Contest contest);

    // Call it once for each round, with all those before it played out.
    Round next_round(const Rounds& rounds);

private:
    Contest contest_;
    // Its members are the seeds' places. In an odd field one more follows, and to meet it is a bye.
    Meetings meetings_;
    std::vector<Pairing> reserve_;
};

}  // namespace taikai

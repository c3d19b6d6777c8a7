#pragma once

#include <map>

#include <taikai/config/config.hpp>
#include <taikai/store/batch.hpp>
#include <taikai/store/results.hpp>

namespace taikai {

// Which of one pair's games are still to be played. It holds ranges, never games, so its size does not
// grow with their number. Where the pair stops depends on its games alone, not on the order they end in.
class PairProgress {
public:
    PairProgress(const Config& config, const RunInfo& info, GameRange games)
        : config_(&config), info_(&info), limit_(games.end), next_(games.begin) {}

    // Games numbered from here on do not count.
    std::uint64_t limit() const { return limit_; }
    Stop stop() const { return stop_; }
    // Those below the limit that have been neither played nor taken.
    std::uint64_t untaken() const;
    // At the last checkpoint reached.
    std::optional<double> llr() const { return details_ ? details_->llr : std::nullopt; }

    // The lowest untaken games: at least one and at most about `count`. There must be some.
    GameRange take(std::uint64_t count);
    void give_back(GameRange range);
    // For stored games, in rising order and before any take(). False if they cannot serve this run.
    bool take_stored(GameRange range, std::uint64_t kept);

    // For games that were taken. Returns whether the limit fell.
    bool record(const Batch& batch);

private:
    struct KnownFault {
        std::size_t player = 0;
        bool hang = false;
    };
    // Only pairs with gaps, faults or an SPRT pay for these.
    struct Details {
        std::map<std::uint64_t, std::uint64_t> gaps;  // from first game to end, all below next_
        std::map<std::uint64_t, KnownFault> faults;   // by game
        FaultCount all_faults;
        std::map<std::uint64_t, Batch> ahead;  // batches that the SPRT has not reached
        std::optional<PairEvidence> tested;
        std::optional<double> llr;
    };
    Details& details();
    void lower_limit(std::uint64_t limit, Stop stop);
    void record_fault(std::uint64_t game, const KnownFault& fault);
    void advance_sprt(const Batch& batch);

    const Config* config_;
    const RunInfo* info_;
    std::uint64_t limit_;
    std::uint64_t next_ = 0;
    Stop stop_ = Stop::none;
    std::unique_ptr<Details> details_;
};

}  // namespace taikai

// Reads the current tournament of a results folder. Superseded games stay in the file, but out of all this.
#pragma once

#include <functional>
#include <map>
#include <memory>

#include <taikai/match/record.hpp>
#include <taikai/match/tally.hpp>
#include <taikai/stats/record.hpp>
#include <taikai/store/fault_count.hpp>
#include <taikai/store/pair_evidence.hpp>

namespace taikai {

// Why a pair plays fewer games than the config asks. The numbers are stored in results.db.
enum class Stop : std::uint8_t { none = 0, faults = 1, sprt = 2 };

struct Pair {
    std::size_t a = 0;  // indexes into RunInfo::players; a < b, and a is first in the even games
    std::size_t b = 0;

    // The first player and the second, in the game with this number.
    std::array<std::size_t, 2> seats(std::uint64_t index) const {
        return index % 2 == 0 ? std::array{a, b} : std::array{b, a};
    }
};

inline Pair pair_of(std::size_t one, std::size_t other) { return {std::min(one, other), std::max(one, other)}; }
inline Pair pair_of(const Match& match) { return pair_of(match.first, match.second); }
inline GameRange games_of(const Match& match) { return {match.first_game, match.end_game}; }

struct PairResult : Pair {
    Tally tally;
    Stop stop = Stop::none;
    bool complete = false;  // nothing is left to play
    // Planned but not played, with a first and with b first. An SPRT plans only what it turns out to need.
    std::array<std::uint64_t, 2> unplayed{};
    FaultCount faults;
    std::uint64_t defaulted = 0;  // games that faults left unplayed; they count as lost by whoever is to blame
    Repetition repetition;
    Dependence dependence;
    bool exhausted = false;                     // further games would add next to nothing
    std::span<const OpeningSample> by_opening;  // valid only during the call
};

// Sets the tally and what it is worth. `evidence` must outlive the result's `by_opening`.
void take_evidence(const PairEvidence& evidence, PairResult& result);

PairRecord record_of_pair(const PairResult& pair, const RunInfo& info);
// Sets the points and the winner. Games that faults left unplayed count as they do in the scores.
void take_result(Match& match, const Contest& contest, const PairResult& pair, const RunInfo& info);

struct SprtPoint {
    std::uint64_t games = 0;
    double llr = 0;
};

// Return false to stop.
using GameVisitor = std::function<bool(const Pair&, const GameRecord&)>;

// Text that changes whenever a run writes to this results.db. It is empty if there is none.
std::string write_stamp(const std::filesystem::path& file);

class Database;

// One snapshot, which a run that is going on does not change. Everything is streamed, in a fixed order:
// by a, then b, then game number. Calls may nest. Throws InputError for a missing, damaged or newer file.
class Results {
public:
    // The check walks all of the run's batches. Skip it only for a file just written, or for a hint from info().
    enum class Check : std::uint8_t { whole_run, none };
    explicit Results(const std::filesystem::path& folder, Check check = Check::whole_run);
    ~Results();

    // A plugin's game is looked for when the folder is opened, and is_absent() unless it is found unchanged.
    void look_for_rules(const std::vector<std::filesystem::path>& folders);
    // The same, but it takes a changed one, and throws InputError if there is none.
    void insist_on_rules(const std::vector<std::filesystem::path>& folders);
    bool have_rules_changed() const { return have_rules_changed_; }

    const std::filesystem::path& folder() const { return folder_; }
    const RunInfo& info() const { return info_; }

    // Those that have been paired so far, without their results.
    const Rounds& rounds() const { return rounds_; }
    // Empty if the two do not meet, and nothing for an SPRT without a cap.
    std::optional<GameRange> planned_games(const Pair& pair) const;

    // Every planned pair, even one with no games yet.
    void for_each_pair(const std::function<void(const PairResult&)>& action) const;
    // Kept games. Forfeited games are always among them.
    void for_each_game(const GameVisitor& visit) const;
    void for_each_game(const Pair& pair, std::uint64_t from_index, const GameVisitor& visit) const;
    void for_each_forfeit(const GameVisitor& visit) const;
    // Nothing if it was not played or not kept.
    std::optional<GameRecord> find_game(const Pair& pair, std::uint64_t index) const;
    // The LLR at each checkpoint reached so far; the last one decides. Empty without an SPRT.
    std::vector<SprtPoint> sprt_path() const;
    // This run and the earlier ones whose games can still be reused, the latest first. Return false to stop.
    void for_each_run(const std::function<bool(const RunInfo&)>& action) const;

private:
    std::filesystem::path folder_;
    std::unique_ptr<Database> database_;
    RunInfo info_;
    Rounds rounds_;
    std::map<std::pair<std::size_t, std::size_t>, GameRange> match_games_;
    bool have_rules_changed_ = false;
};

}  // namespace taikai

#include <algorithm>

#include <fmt/format.h>

#include <taikai/base/digest.hpp>
#include <taikai/store/results.hpp>

#include "batch_rows.hpp"
#include "unsealed_description.hpp"

namespace taikai {
namespace {

// Walks the pairs that the description calls for, beside the rows of current_pairs and current_batches.
class UnsealedWalk {
public:
    UnsealedWalk(Database& database, UnsealedDescription run)
        : database_(database),
          run_(std::move(run)),
          pairs_(database.sql(), "SELECT a, b, game_limit, stop FROM current_pairs"),
          batches_(database.sql(), R"sql(
              SELECT c.a, c.b, c.first_game, c.batch, c.shown, m.a, m.b, m.key,
                     m.epoch = (SELECT epoch FROM runs ORDER BY id DESC LIMIT 1),
                     EXISTS (SELECT 1 FROM batch_games WHERE batch = c.batch)
              FROM current_batches c LEFT JOIN batches ON batches.id = c.batch LEFT JOIN matches m ON m.id = match_id)sql") {
    }

    void check() {
        batches_.executeStep();
        // In a gauntlet only the first player meets the others.
        const std::size_t players_as_a = run_.gauntlet ? 1 : run_.players.size();
        for (std::size_t a = 0; a < players_as_a; ++a)
            for (std::size_t b = a + 1; b < run_.players.size(); ++b)
                if (!run_.players[a].excluded && !run_.players[b].excluded) check_pair({a, b});
        expect(!pairs_.executeStep() && !batches_.hasRow(), "it counts a pair that is not in the run");
        expect(games_ == run_.games_played + run_.games_reused, "its batches do not add up to the run's games");
        const std::int64_t newest = database_.sql().execAndGet("SELECT max(id) FROM batches").getInt64();
        expect(run_.games_played == 0 || newest_counted_ == newest, "it counts the batches of an earlier run");
    }

private:
    struct PairSoFar {
        std::uint64_t end = 0;
        std::uint64_t faults = 0;
        std::uint64_t hangs = 0;
        std::uint64_t fault_limit = 0;  // where its faults stop it
        std::uint64_t games_within_limit = 0;
    };

    void expect(bool holds, const char* otherwise) const {
        if (!holds) database_.refuse_as_damaged(otherwise);
    }

    static bool is_at(const SQLite::Statement& row, const Pair& pair) {
        return row.hasRow() && count_at(row, 0) == pair.a && count_at(row, 1) == pair.b;
    }

    void check_pair(const Pair& pair) {
        constexpr std::uint64_t most_hangs = 3;
        pairs_.executeStep();
        expect(is_at(pairs_, pair), "a pair of the run is missing");
        PairSoFar seen{.fault_limit = run_.games_per_pair};
        for (; is_at(batches_, pair); batches_.executeStep()) {
            check_match(pair);
            const Batch batch = read_listed_batch();
            expect(batch.range.begin >= seen.end, "it counts a game twice");
            seen.end = batch.range.end;
            if (seen.end <= count_at(pairs_, 2)) seen.games_within_limit += batch.range.size();
            if (!batch.fault) continue;
            ++seen.faults;
            seen.hangs += batch.fault->hang ? 1 : 0;
            if (seen.faults >= run_.max_faults || seen.hangs >= most_hangs)
                seen.fault_limit = std::min(seen.fault_limit, seen.end);
        }
        expect(stops_rightly(seen), "a pair does not end where its games say");
    }

    bool stops_rightly(const PairSoFar& seen) const {
        const std::uint64_t limit = count_at(pairs_, 2);
        const auto is = [&](Stop stop) { return count_at(pairs_, 3) == static_cast<std::uint64_t>(stop); };
        if (!is(Stop::sprt))
            return limit == seen.fault_limit && is(limit < run_.games_per_pair ? Stop::faults : Stop::none);
        return run_.sprt && limit > 0 && limit <= seen.fault_limit && seen.games_within_limit == limit &&
               next_checkpoint(limit - 1) == limit;
    }

    void check_match(const Pair& pair) const {
        const UnsealedDescription::Player& a = run_.players[pair.a];
        const UnsealedDescription::Player& b = run_.players[pair.b];
        const auto text = [&](int column) { return batches_.getColumn(column).getString(); };
        expect(text(5) == a.name && text(6) == b.name, "a batch is missing, or belongs to other players");
        expect(count_at(batches_, 8) == 1, "it counts a batch that --fresh set aside");
        if (!run_.conditions) return;
        // The key goes on if a player's file was edited during the run.
        const std::string key = digest_text(fmt::format("{} {} {}", *run_.conditions, a.digest, b.digest));
        expect(text(7).starts_with(key), "it counts a batch that was played under other conditions");
    }

    Batch read_listed_batch() {
        const std::int64_t id = batches_.getColumn(3).getInt64();
        Batch batch = read_batch(database_, id);
        const std::uint64_t wanted = run_.keep_games - std::min(run_.keep_games, batch.range.begin);
        expect(count_at(batches_, 2) == batch.range.begin, "a batch is listed in the wrong place");
        expect(count_at(batches_, 4) == std::min(batch.kept, wanted), "a batch shows the wrong number of games");
        expect(batch.kept == 0 || count_at(batches_, 9) == 1, "the games of a batch are missing");
        games_ += batch.range.size();
        newest_counted_ = std::max(newest_counted_, id);
        return batch;
    }

    Database& database_;
    UnsealedDescription run_;
    SQLite::Statement pairs_;
    SQLite::Statement batches_;
    std::uint64_t games_ = 0;
    std::int64_t newest_counted_ = 0;
};

}  // namespace

void check_unsealed_run(Database& database, const std::string& info, const std::string& execution) {
    UnsealedWalk(database, read_unsealed_description(database, info, execution)).check();
}

}  // namespace taikai

#include "pair_rows.hpp"

#include "batch_rows.hpp"

namespace taikai {
namespace {

void count_unplayed(GameRange planned, PairResult& result) {
    for (std::size_t seating = 0; seating < 2; ++seating) {
        const auto& played = result.tally.outcomes[seating];
        const auto games_below = [&](std::uint64_t end) { return (end + 1 - seating) / 2; };
        result.unplayed[seating] =
            games_below(planned.end) - games_below(planned.begin) - played[0] - played[1] - played[2];
    }
}

// An SPRT without a cap plans no number of games. It is charged more than were played, which loses it the match.
void count_missing(const std::optional<GameRange>& planned, std::uint64_t limit, PairResult& result) {
    const std::uint64_t played = result.tally.games();
    result.complete = played == limit - (planned ? planned->begin : 0);
    if (planned && result.stop != Stop::sprt) count_unplayed(*planned, result);
    if (result.stop == Stop::faults && result.complete)
        result.defaulted = (planned ? planned->size() : 2 * played + 2) - played;
}

}  // namespace

Pair pair_at(const SQLite::Statement& row, Database& database, const RunInfo& info) {
    const Pair pair{count_at(row, 0), count_at(row, 1)};
    if (pair.a >= pair.b || pair.b >= info.players.size()) database.refuse_as_damaged("a pair names no player");
    return pair;
}

Batch read_evidence(Database& database, std::int64_t id, const RunInfo& info) {
    Batch batch = read_batch(database, id);
    recover_opening_results(database, id, info, batch);
    return batch;
}

Rounds read_rounds(Database& database, const RunInfo& info) {
    Rounds rounds;
    if (!has_rounds(info.format)) return rounds;
    SQLite::Statement row(
        database.sql(), "SELECT round, first, second, first_game, end_game FROM current_matches ORDER BY round, board");
    const auto player_at = [&](int column) {
        const std::uint64_t player = count_at(row, column);
        if (player >= info.players.size() || info.players[player].excluded)
            database.refuse_as_damaged("a match names no player");
        return player;
    };
    while (row.executeStep()) {
        if (rounds.empty() || count_at(row, 0) != rounds.size()) rounds.emplace_back();
        if (row.isColumnNull(2)) rounds.back().byes.push_back(player_at(1));
        else rounds.back().matches.push_back({player_at(1), player_at(2), count_at(row, 3), count_at(row, 4)});
    }
    if (rounds.empty()) database.refuse_as_damaged("its rounds are missing");
    return rounds;
}

void read_pairs(Database& database, const RunInfo& info, const std::optional<Pair>& only,
                const std::function<std::optional<GameRange>(const Pair&)>& planned,
                const std::function<void(const PairResult&)>& action) {
    const std::string chosen = only ? " WHERE c.a = ? AND c.b = ?" : "";
    SQLite::Statement pairs(database.sql(),
                            "SELECT a, b, game_limit, stop FROM current_pairs c" + chosen + " ORDER BY a, b");
    SQLite::Statement batches(database.sql(), counted_batch_rows + chosen + in_game_order);
    if (only)
        for (SQLite::Statement* query : {&pairs, &batches}) bind_all(*query, only->a, only->b);
    bool has_batch = batches.executeStep();
    while (pairs.executeStep()) {
        PairResult result{pair_at(pairs, database, info)};
        PairEvidence evidence(info);
        for (; has_batch && count_at(batches, 0) == result.a && count_at(batches, 1) == result.b;
             has_batch = batches.executeStep()) {
            const Batch batch = read_evidence(database, batch_at(batches), info);
            evidence.add(batch);
            if (batch.fault) result.faults.add(batch.player_at_fault(), batch.fault->hang);
        }
        take_evidence(evidence, result);
        result.exhausted = info.sprt && evidence.is_exhausted();
        result.stop = static_cast<Stop>(count_at(pairs, 3));
        count_missing(planned(result), count_at(pairs, 2), result);
        action(result);
    }
}

}  // namespace taikai

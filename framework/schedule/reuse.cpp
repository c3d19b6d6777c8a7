#include <algorithm>

#include <taikai/schedule/reuse.hpp>
#include <taikai/store/packed_game.hpp>

namespace taikai {
namespace {

std::string with_neighbours_swapped(std::string_view items, const auto& take_item) {
    std::string swapped;
    while (!items.empty()) {
        const std::string_view even = take_item(items);
        swapped.append(take_item(items)).append(even);
    }
    return swapped;
}

// With the two players listed the other way round, games 2k and 2k + 1 merely trade places.
Batch with_players_swapped(Batch batch, const Position& game) {
    Tally& tally = batch.tally;
    std::swap(tally.outcomes[0], tally.outcomes[1]);
    std::swap(tally.search[0], tally.search[1]);
    std::swap(tally.time[0], tally.time[1]);
    std::ranges::reverse(tally.game_pairs);
    for (std::size_t i = 0; i + 1 < batch.fingerprints.size(); i += 2)
        std::swap(batch.fingerprints[i], batch.fingerprints[i + 1]);
    std::vector<OpeningResult>& results = batch.opening_results;
    results.resize(results.size() / 2 * 2);
    for (OpeningResult& result : results) result = OpeningResult::of(result.opening(), 2U - result.half_points());
    for (std::size_t i = 0; i < results.size(); i += 2) std::swap(results[i], results[i + 1]);
    batch.games =
        with_neighbours_swapped(batch.games, [&](std::string_view& rest) { return take_packed_game(rest, game); });
    batch.records = with_neighbours_swapped(batch.records, take_game_records);
    return batch;
}

// Slow games are stored one to a batch, so two neighbours are joined into a whole pair first.
void join(Batch& batch, const Batch& next) {
    PairSum sum;
    sum.add(batch);
    sum.add(next);
    batch.tally = sum.tally();
    batch.fingerprints.insert(batch.fingerprints.end(), next.fingerprints.begin(), next.fingerprints.end());
    if (std::vector<OpeningResult>& results = batch.opening_results; results.size() == batch.range.size())
        results.insert(results.end(), next.opening_results.begin(), next.opening_results.end());
    if (batch.kept == batch.range.size()) {
        const bool has_all_records = !batch.records.empty() && (next.kept == 0 || !next.records.empty());
        batch.records = has_all_records ? batch.records + next.records : "";
        batch.kept += next.kept;
        batch.games += next.games;
    }
    batch.range.end = next.range.end;
    batch.last_points = next.last_points;
    if (next.fault) batch.fault = next.fault;
}

// Games around a forfeit are left to be played again, as a forfeit must stay the last of its batch.
void copy_swapped(std::int64_t from_match, std::int64_t to_match, const Position& game, Recorder& recorder) {
    std::vector<StoredBatch> stored;
    recorder.for_each_stored(from_match, [&](const StoredBatch& batch) { stored.push_back(batch); });
    std::optional<Batch> open;
    for (const StoredBatch& next : stored) {
        if (open && open->range.end == next.range.begin) join(*open, recorder.read(next.id));
        else if (next.range.begin % 2 == 0) open = recorder.read(next.id);
        if (!open || open->range.end % 2 != 0) continue;
        if (!open->fault && open->kept % 2 == 0) recorder.store(to_match, with_players_swapped(std::move(*open), game));
        open.reset();
    }
}

std::int64_t open_match(const Plan& plan, const Pair& pair, Recorder& recorder) {
    const std::string key = plan.match_key(pair.a, pair.b);
    if (const std::optional<std::int64_t> match = recorder.find_match(key)) return *match;
    const std::int64_t match = recorder.add_match(key, plan.entrant(pair.a).spec.name, plan.entrant(pair.b).spec.name);
    if (const std::optional<std::int64_t> swapped = recorder.find_match(plan.match_key(pair.b, pair.a)))
        copy_swapped(*swapped, match, plan.config().game, recorder);
    return match;
}

}  // namespace

std::int64_t unreusable_match(const Plan& plan, const Pair& pair, Recorder& recorder) {
    const std::string key = plan.match_key(pair.a, pair.b) + " edited in run " + std::to_string(recorder.run());
    if (const std::optional<std::int64_t> match = recorder.find_match(key)) return *match;
    return recorder.add_match(key, plan.entrant(pair.a).spec.name, plan.entrant(pair.b).spec.name);
}

std::uint64_t reuse_stored_games(const Plan& plan, Schedule& schedule, Recorder& recorder) {
    std::uint64_t reused = 0;
    for (Schedule::Entry& entry : schedule.entries()) {
        entry.match = open_match(plan, entry.pair, recorder);
        recorder.for_each_stored(entry.match, [&](const StoredBatch& stored) {
            // A game without the records that are asked for is as good as not kept.
            const bool lacks_records = plan.config().records_moves && !stored.has_records;
            if (!entry.progress.take_stored(stored.range, lacks_records ? 0 : stored.kept)) return;
            entry.progress.record(recorder.read(stored.id));
            recorder.count(entry.pair, stored, plan.config().keep_games);
            reused += stored.range.size();
        });
        recorder.set_pair(entry.pair, entry.progress.limit(), entry.progress.stop());
    }
    return reused;
}

}  // namespace taikai

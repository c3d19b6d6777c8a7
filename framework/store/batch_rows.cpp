#include "batch_rows.hpp"

#include <bit>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <taikai/match/opening.hpp>
#include <taikai/store/packed_game.hpp>

#include "checksum.hpp"

namespace taikai {
namespace {

// A file of format 1 has only the columns before this one.
constexpr int opening_results_column = 27;

// The plain counts, in the order of their columns. `Sums` may be const.
template <class Sums>
auto tally_columns(Sums& tally) {
    auto& [ab, ba] = tally.outcomes;
    auto& pairs = tally.game_pairs;
    auto& [a, b] = tally.time;
    return std::array{&ab[0],    &ab[1],         &ab[2],    &ba[0],    &ba[1],         &ba[2],
                      &pairs[0], &pairs[1],      &pairs[2], &pairs[3], &pairs[4],      &tally.plies,
                      &a.moves,  &a.nanoseconds, &a.nodes,  &b.moves,  &b.nanoseconds, &b.nodes};
}

template <class Sums>
auto delay_columns(Sums& tally) {
    return std::array{&tally.time[0].delayed_moves, &tally.time[1].delayed_moves};
}

template <class Sums>
auto search_columns(Sums& s) {
    return std::array{&s.moves,          &s.nodes,
                      &s.cutoffs,        &s.first_move_cutoffs,
                      &s.skipped_moves,  &s.table_hits,
                      &s.evaluations,    &s.playouts,
                      &s.depth_moves,    &s.depth_sum,
                      &s.log_nodes_sum,  &s.node_overruns,
                      &s.pruning.moves,  &s.pruning.estimated_moves,
                      &s.pruning.visited};
}

// A counter of work_counters that has no column is stored with the AI's own. The spaces keep it apart from
// those: a plugin's names have none, and an engine's have at most 64 bytes.
constexpr std::span counters_without_column = std::span(work_counters).subspan<7>();
std::string stored_name(const WorkCounter& counter) { return std::string(64, ' ').append(counter.key); }

std::map<std::string, std::uint64_t> stored_counters(const SearchTally& search) {
    std::map<std::string, std::uint64_t> counters = search.counters;
    for (const WorkCounter& counter : counters_without_column)
        if (search.*counter.sum > 0) counters[stored_name(counter)] = search.*counter.sum;
    return counters;
}

void read_counters(const std::string& text, SearchTally& search) {
    nlohmann::json::parse(text).get_to(search.counters);
    for (const WorkCounter& counter : counters_without_column)
        if (const auto stored = search.counters.extract(stored_name(counter))) search.*counter.sum = stored.mapped();
}

// Of all that read_batch() gives.
std::uint64_t checksum_of(const Batch& batch, std::int64_t match) {
    Checksum sum;
    sum.add_all(static_cast<std::uint64_t>(match), batch.range.begin, batch.range.end, batch.kept, batch.first_points,
                batch.last_points);
    for (const std::uint32_t fingerprint : batch.fingerprints) sum.add(fingerprint);
    for (const std::uint64_t* count : tally_columns(batch.tally)) sum.add(*count);
    for (const SearchTally& search : batch.tally.search) {
        sum.add(search.moves);
        if (search.moves == 0) continue;
        for (const std::uint64_t* count : search_columns(search)) sum.add(*count);
        const TreeSize tree = search.pruning.full_tree;
        sum.add_all(static_cast<std::uint64_t>(tree), static_cast<std::uint64_t>(tree >> 64));
        for (const PlyTally& ply : search.by_ply) sum.add_all(ply.moves, ply.nodes);
        for (const auto& [name, count] : stored_counters(search)) sum.add_all(name, count);
    }
    if (const auto& fault = batch.fault) {
        sum.add_all(static_cast<std::uint64_t>(fault->kind), static_cast<std::uint64_t>(fault->seat),
                    static_cast<std::uint64_t>(fault->hang), fault->seed, fault->message, batch.forfeited_game);
    }
    // What format 2 added counts only where it is there, so that older batches keep their checksums.
    for (const OpeningResult result : batch.opening_results) sum.add(result.bits);
    const auto& [a, b] = batch.tally.time;
    if (a.delayed_moves + b.delayed_moves > 0) sum.add_all(a.delayed_moves, b.delayed_moves);
    return sum.value();
}

void bind_counts(SQLite::Statement& statement, int after, const auto& counts) {
    for (const std::uint64_t* count : counts) statement.bind(++after, to_sql(*count));
}

void read_counts(const SQLite::Statement& row, int from, const auto& counts) {
    for (std::uint64_t* count : counts) *count = count_at(row, from++);
}

// Little-endian, whatever the machine.
template <class Word>
std::string words_blob(const std::vector<Word>& words) {
    std::string bytes;
    for (const Word word : words)
        for (int shift = 0; shift < 32; shift += 8)
            bytes += static_cast<char>(std::bit_cast<std::uint32_t>(word) >> shift);
    return bytes;
}

template <class Word>
std::vector<Word> parse_words(const std::string& bytes) {
    std::vector<Word> words;
    for (std::size_t at = 0; at + 4 <= bytes.size(); at += 4) {
        std::uint32_t word = 0;
        for (std::size_t i = 0; i < 4; ++i) word |= std::uint32_t{static_cast<unsigned char>(bytes[at + i])} << (8 * i);
        words.push_back(std::bit_cast<Word>(word));
    }
    return words;
}

// A MessagePack list: moves and nodes for each ply in turn.
std::string by_ply_blob(const std::vector<PlyTally>& by_ply) {
    nlohmann::json numbers = nlohmann::json::array();
    for (const PlyTally& ply : by_ply) numbers.insert(numbers.end(), {ply.moves, ply.nodes});
    std::string bytes;
    nlohmann::json::to_msgpack(numbers, bytes);
    return bytes;
}

std::vector<PlyTally> parse_by_ply(const std::string& bytes) {
    const nlohmann::json numbers = nlohmann::json::from_msgpack(bytes);
    std::vector<PlyTally> by_ply(numbers.size() / 2);
    for (std::size_t ply = 0; ply < by_ply.size(); ++ply) by_ply[ply] = {numbers.at(2 * ply), numbers.at(2 * ply + 1)};
    return by_ply;
}

TreeSize parse_tree_size(const std::string& digits) {
    TreeSize size = 0;
    for (const char digit : digits)
        size = size * 16 + static_cast<unsigned>(digit <= '9' ? digit - '0' : digit - 'a' + 10);
    return size;
}

void insert_search(Database& database, std::int64_t batch, std::size_t player, const SearchTally& search) {
    static const std::string text = "INSERT INTO batch_search VALUES (?,?,?,?,?, ?,?,?,?,?, ?,?,?,?,?, ?,?,?,?,?)";
    const std::string by_ply = by_ply_blob(search.by_ply);
    SQLite::Statement& insert =
        bind_all(database.cached(text), batch, player, fmt::format("{:x}", search.pruning.full_tree),
                 std::string_view(by_ply), nlohmann::json(stored_counters(search)).dump());
    bind_counts(insert, 5, search_columns(search));
    insert.exec();
}

void read_search(Database& database, std::int64_t id, Tally& tally) {
    static const std::string text = "SELECT * FROM batch_search WHERE batch = ?";
    for (SQLite::Statement& row = bind_all(database.cached(text), id); row.executeStep();) {
        SearchTally& search = tally.search.at(count_at(row, 1));
        search.pruning.full_tree = parse_tree_size(row.getColumn(2).getString());
        search.by_ply = parse_by_ply(row.getColumn(3).getString());
        read_counters(row.getColumn(4).getString(), search);
        read_counts(row, 5, search_columns(search));
    }
}

void read_forfeit(Database& database, std::int64_t id, Batch& batch) {
    static const std::string text = "SELECT kind, seat, hang, seed, message, game FROM batch_forfeits WHERE batch = ?";
    for (SQLite::Statement& row = bind_all(database.cached(text), id); row.executeStep();) {
        batch.fault = {static_cast<FaultKind>(count_at(row, 0)), count_at(row, 1) != 0 ? 1 : 0, count_at(row, 2) != 0,
                       count_at(row, 3), row.getColumn(4).getString()};
        batch.forfeited_game = row.getColumn(5).getString();
        ++batch.tally.faults[batch.player_at_fault()].at(count_at(row, 0));
    }
}

}  // namespace

std::int64_t insert_batch(Database& database, std::int64_t match, const Batch& batch) {
    static const std::string text =
        "INSERT INTO batches VALUES (NULL, ?,?,?,?,?,?,?,?, ?,?,?,?,?,?, ?,?,?,?,?,?, ?,?,?,?,?,?, ?,?,?)";
    const std::string fingerprints = words_blob(batch.fingerprints);
    const std::string opening_results = words_blob(batch.opening_results);
    SQLite::Statement& insert =
        bind_all(database.cached(text), match, batch.range.begin, batch.range.end, batch.kept, batch.first_points,
                 batch.last_points, std::string_view(fingerprints), checksum_of(batch, match));
    bind_counts(insert, 8, tally_columns(batch.tally));
    insert.bindNoCopy(opening_results_column, static_cast<const void*>(opening_results.data()),
                      static_cast<int>(opening_results.size()));
    bind_counts(insert, opening_results_column, delay_columns(batch.tally));
    insert.exec();
    const std::int64_t id = database.sql().getLastInsertRowid();
    for (std::size_t player = 0; player < 2; ++player)
        if (batch.tally.search[player].moves > 0) insert_search(database, id, player, batch.tally.search[player]);
    if (batch.kept > 0)
        database.execute("INSERT INTO batch_games VALUES (?, ?, ?)", id, hash_text(batch.games),
                         std::string_view(batch.games));
    if (!batch.records.empty())
        database.execute("INSERT INTO batch_records VALUES (?, ?, ?)", id, hash_text(batch.records),
                         std::string_view(batch.records));
    if (const auto& fault = batch.fault) {
        database.execute("INSERT INTO batch_forfeits VALUES (?, ?, ?, ?, ?, ?, ?)", id, fault->kind, fault->seat,
                         fault->hang, fault->seed, fault->message, std::string_view(batch.forfeited_game));
    }
    return id;
}

Batch read_batch(Database& database, std::int64_t id) {
    static const std::string text = "SELECT * FROM batches WHERE id = ?";
    Batch batch;
    std::int64_t match = 0;
    std::uint64_t checksum = 0;
    for (SQLite::Statement& row = bind_all(database.cached(text), id); row.executeStep();) {
        match = row.getColumn(1).getInt64();
        batch.range = {count_at(row, 2), count_at(row, 3)};
        batch.kept = count_at(row, 4);
        batch.first_points = static_cast<std::uint8_t>(count_at(row, 5));
        batch.last_points = static_cast<std::uint8_t>(count_at(row, 6));
        batch.fingerprints = parse_words<std::uint32_t>(row.getColumn(7).getString());
        checksum = count_at(row, 8);
        read_counts(row, 9, tally_columns(batch.tally));
        if (row.getColumnCount() == opening_results_column) continue;
        batch.opening_results = parse_words<OpeningResult>(row.getColumn(opening_results_column).getString());
        read_counts(row, opening_results_column + 1, delay_columns(batch.tally));
    }
    // The checksum shows only that this is what was stored, and the points index an array.
    if (batch.range.end <= batch.range.begin || batch.tally.games() != batch.range.size() || batch.first_points > 2 ||
        batch.last_points > 2)
        database.refuse_as_damaged(fmt::format("the counts of batch {} do not add up", id));
    try {
        read_search(database, id, batch.tally);
        read_forfeit(database, id, batch);
    } catch (const nlohmann::json::exception&) {
        database.refuse_as_damaged(fmt::format("the search counters of batch {} cannot be read", id));
    } catch (const std::out_of_range&) {
        database.refuse_as_damaged(fmt::format("batch {} has a value out of range", id));
    }
    if (checksum != checksum_of(batch, match))
        database.refuse_as_damaged(fmt::format("the counts of batch {} are not as they were stored", id));
    return batch;
}

void read_packed_games(Database& database, std::int64_t id, Batch& batch) {
    if (batch.kept == 0) return;
    static const std::string text = "SELECT checksum, games FROM batch_games WHERE batch = ?";
    std::optional<std::uint64_t> checksum;
    for (SQLite::Statement& row = bind_all(database.cached(text), id); row.executeStep();) {
        checksum = count_at(row, 0);
        batch.games = row.getColumn(1).getString();
    }
    if (checksum != hash_text(batch.games))
        database.refuse_as_damaged(fmt::format("the games of batch {} are not as they were stored", id));
}

bool read_records(Database& database, std::int64_t id, Batch& batch) {
    static const std::string text = "SELECT checksum, records FROM batch_records WHERE batch = ?";
    for (SQLite::Statement& row = bind_all(database.cached(text), id); row.executeStep();) {
        batch.records = row.getColumn(1).getString();
        if (count_at(row, 0) != hash_text(batch.records))
            database.refuse_as_damaged(fmt::format("the records of batch {} are not as they were stored", id));
    }
    return !batch.records.empty();
}

void recover_opening_results(Database& database, std::int64_t id, const RunInfo& info, Batch& batch) {
    const bool lacks_them = batch.opening_results.empty() && batch.range.begin < most_opening_results;
    if (!lacks_them || !info.paired()) return;
    if (batch.games.empty()) read_packed_games(database, id, batch);
    std::string_view unread = batch.games;
    GameRecord game;
    for (std::uint64_t index = batch.range.begin; index < most_opening_results && !unread.empty(); ++index) {
        unpack_game(unread, info.game, game);
        Position opening = game.line.start;
        for (std::size_t ply = 0; ply < game.opening_plies; ++ply) opening.play(game.line.moves[ply]);
        batch.opening_results.push_back(
            OpeningResult::of(symmetric_hash(opening), half_points_of_a(index, game.outcome)));
    }
}

}  // namespace taikai

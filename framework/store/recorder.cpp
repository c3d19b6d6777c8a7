#include <fcntl.h>
#include <fmt/format.h>

#include <taikai/base/error.hpp>
#include <taikai/base/files.hpp>
#include <taikai/store/recorder.hpp>

#include "batch_rows.hpp"
#include "file_system.hpp"
#include "pair_rows.hpp"
#include "run_json.hpp"
#include "seal.hpp"

namespace taikai {
namespace {

void store_player_names(Database& database, const RunInfo& info) {
    for (std::size_t number = 0; number < info.players.size(); ++number)
        database.execute("INSERT INTO current_players VALUES (?, ?)", number, info.players[number].name);
}

// The view `games` spells out packed moves from these.
void store_move_names(Database& database, const Position& game) {
    if (game.plugin_game() != nullptr) return;  // its games are stored by name
    for (Move move = 0; move < game.move_count(); ++move) {
        const auto packed = static_cast<char>(move);  // a move is one byte of a packed game
        database.execute("INSERT INTO current_move_names VALUES (?, ?)", std::string_view(&packed, 1),
                         game.move_text(move));
    }
}

}  // namespace

FolderLock::FolderLock(const std::filesystem::path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (!error) file_ = Descriptor(open((folder / ".lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    if (!error && file_.get() < 0) error.assign(errno, std::generic_category());
    if (error)
        throw std::runtime_error(fmt::format("{}: cannot write results here: {}", shown_path(folder), error.message()));
    // Unlike flock(), this kind of lock is not shared with the children that we fork.
    struct flock whole_file{};
    whole_file.l_type = F_WRLCK;
    if (fcntl(file_.get(), F_SETLK, &whole_file) == 0) return;
    const int cause = errno;
    if (cause == EACCES || cause == EAGAIN)
        throw InputError(shown_path(folder),
                         "another run is already using this folder; wait for it, or choose another with --out");
    throw std::runtime_error(
        fmt::format("{}: cannot write results here: {}. Choose a folder on another with --out, or mount it with locks",
                    shown_path(folder), no_locks_text(cause)));
}

Recorder::Recorder(const std::filesystem::path& folder, const RunInfo& info, bool fresh,
                   const std::optional<RunOutcome>& last_outcome)
    : database_(std::make_unique<Database>(folder, Database::Access::write)), info_(info) {
    database_->guarded([&] {
        SQLite::Database& sql = database_->sql();
        sql.exec("BEGIN IMMEDIATE");
        migrate(*database_);
        if (last_outcome)
            database_->execute("INSERT OR REPLACE INTO run_outcomes SELECT max(id), ?, ?, ? FROM runs",
                               last_outcome->verdict, last_outcome->games, last_outcome->complete);
        sql.exec(
            "DELETE FROM current_players; DELETE FROM current_pairs; "
            "DELETE FROM current_batches; DELETE FROM current_move_names; DELETE FROM current_matches");
        epoch_ = sql.execAndGet("SELECT coalesce(max(epoch), 0) FROM runs").getInt64();
        if (fresh) ++epoch_;  // a new epoch sees no earlier match
        database_->execute("INSERT INTO runs (epoch, info) VALUES (?, ?)", epoch_, run_info_json(info));
        run_ = sql.getLastInsertRowid();
        seal_ = std::make_unique<Seal>(*database_);
        store_player_names(*database_, info);
        store_move_names(*database_, info.game);
    });
}

Recorder::~Recorder() = default;

std::optional<std::int64_t> Recorder::find_match(const std::string& key) {
    return database_->guarded([&] {
        std::optional<std::int64_t> match;
        SQLite::Statement& row = database_->cached("SELECT id FROM matches WHERE epoch = ? AND key = ?");
        for (bind_all(row, epoch_, key); row.executeStep();) match = row.getColumn(0).getInt64();
        return match;
    });
}

std::int64_t Recorder::add_match(const std::string& key, const std::string& a, const std::string& b) {
    return database_->guarded([&] {
        database_->execute("INSERT INTO matches VALUES (NULL, ?, ?, ?, ?, ?)", epoch_, key, run_, a, b);
        return std::int64_t{database_->sql().getLastInsertRowid()};
    });
}

void Recorder::for_each_stored(std::int64_t match, const std::function<void(const StoredBatch&)>& action) {
    database_->guarded([&] {
        SQLite::Statement& row = database_->cached(
            "SELECT id, first_game, end_game, kept, EXISTS (SELECT 1 FROM batch_records WHERE batch = id) FROM batches "
            "WHERE match_id = ? ORDER BY first_game, end_game DESC, kept DESC, id");
        for (bind_all(row, match); row.executeStep();)
            action({row.getColumn(0).getInt64(),
                    {count_at(row, 1), count_at(row, 2)},
                    count_at(row, 3),
                    count_at(row, 4) != 0});
    });
}

Batch Recorder::read(std::int64_t batch) {
    return database_->guarded([&] {
        Batch stored = read_batch(*database_, batch);
        read_packed_games(*database_, batch, stored);
        if (info_.records_moves) read_records(*database_, batch, stored);
        recover_opening_results(*database_, batch, info_, stored);
        return stored;
    });
}

void Recorder::set_pair(const Pair& pair, std::uint64_t limit, Stop stop) {
    database_->guarded([&] {
        database_->execute("INSERT OR REPLACE INTO current_pairs VALUES (?, ?, ?, ?)", pair.a, pair.b, limit, stop);
    });
}

StoredBatch Recorder::store(std::int64_t match, const Batch& batch) {
    return database_->guarded([&] {
        return StoredBatch{insert_batch(*database_, match, batch), batch.range, batch.kept, !batch.records.empty()};
    });
}

void Recorder::count(const Pair& pair, const StoredBatch& batch, std::uint64_t keep_games) {
    // An earlier run may have kept more of the batch than this one asks for.
    const std::uint64_t still_wanted = keep_games > batch.range.begin ? keep_games - batch.range.begin : 0;
    const std::uint64_t shown = std::min(batch.kept, still_wanted);
    database_->guarded([&] {
        database_->execute("INSERT INTO current_batches VALUES (?, ?, ?, ?, ?)", pair.a, pair.b, batch.range.begin,
                           batch.id, shown);
    });
}

void Recorder::set_round(std::size_t number, const Round& round) {
    database_->guarded([&] {
        std::size_t board = 0;
        for (const Match& match : round.matches)
            database_->execute("INSERT OR REPLACE INTO current_matches VALUES (?, ?, ?, ?, ?, ?)", number, ++board,
                               match.first, match.second, match.first_game, match.end_game);
        for (const std::size_t player : round.byes)
            database_->execute("INSERT OR REPLACE INTO current_matches VALUES (?, ?, ?, NULL, 0, 0)", number, ++board,
                               player);
    });
}

void Recorder::read_result(Match& match, const Contest& contest) {
    const auto planned = [&](const Pair& /*pair*/) { return games_of(match); };
    const auto take = [&](const PairResult& result) { take_result(match, contest, result, info_); };
    database_->guarded([&] { read_pairs(*database_, info_, pair_of(match), planned, take); });
}

void Recorder::commit(const Execution& execution) {
    database_->guarded([&] {
        database_->execute("INSERT OR REPLACE INTO executions VALUES (?, ?)", run_,
                           seal_->on(execution_json(execution)));
        database_->sql().exec("COMMIT; BEGIN IMMEDIATE");
    });
}

}  // namespace taikai

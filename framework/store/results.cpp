#include <algorithm>
#include <limits>

#include <taikai/base/error.hpp>
#include <taikai/base/files.hpp>
#include <taikai/players/game_catalog.hpp>
#include <taikai/rules/game_fault.hpp>
#include <taikai/store/packed_game.hpp>
#include <taikai/store/results.hpp>

#include "batch_rows.hpp"
#include "pair_rows.hpp"
#include "run_json.hpp"
#include "seal.hpp"

namespace taikai {
namespace {

const std::string has_forfeit = " EXISTS (SELECT 1 FROM batch_forfeits f WHERE f.batch = id) ";

// Refuses a file in which a reader would find a wrong description of the current run, or miss or mistake any of its
// pairs and batches. What is in a batch is checked when it is read, so this skips the games, which are most of the
// file.
void check_current_run(Database& database) {
    SQLite::Database& sql = database.sql();
    const auto number = [&](const char* query) { return sql.execAndGet(query).getInt64(); };
    const std::int64_t last_run = number("SELECT max(id) FROM runs");
    if (last_run != number("SELECT max(run) FROM executions"))
        database.refuse_as_damaged("its last run is only half there");
    if (last_run == 0 && number("SELECT count(*) FROM current_players") == 0) return;  // none has started

    SQLite::Statement row(sql, "SELECT r.info, e.info FROM runs r JOIN executions e ON run = id WHERE id = ?");
    if (!bind_all(row, last_run).executeStep()) database.refuse_as_damaged("its last run is missing");
    const std::string info = row.getColumn(0).getString();
    const std::string execution = row.getColumn(1).getString();
    row.reset();
    if (has_seal(execution)) check_seal(database, execution);
    else check_unsealed_run(database, info, execution);
}

// Walks the games of the batches that a query gives.
class GameReader {
public:
    GameReader(Database& database, const Results& results)
        : database_(database), info_(results.info()), have_rules_changed_(results.have_rules_changed()) {}

    void visit_kept(SQLite::Statement& rows, std::uint64_t from_index, const GameVisitor& visit) {
        while (rows.executeStep()) {
            const Pair pair = pair_at(rows, database_, info_);
            Batch batch = read_batch(database_, batch_at(rows));
            read_packed_games(database_, batch_at(rows), batch);
            std::string_view unread = batch.games;
            const std::uint64_t shown = count_at(rows, 3);
            open_records(batch_at(rows), batch, shown);
            // A forfeit is the batch's last game. It is stored apart, and visited whether it is shown or not.
            const std::uint64_t finished_end = batch.fault ? batch.range.end - 1 : batch.range.end;
            const std::uint64_t end = std::min(batch.range.begin + shown, finished_end);
            for (std::uint64_t index = batch.range.begin; index < end; ++index) {
                if (index < from_index) skip(unread);
                else if (!visit(pair, next(unread, index, std::nullopt))) return;
            }
            if (shown < batch.range.size()) unread_records_ = {};
            if (batch.fault && !visit(pair, forfeit_of(batch))) return;
        }
    }

    // Without their records.
    void visit_forfeits(SQLite::Statement& rows, const GameVisitor& visit) {
        while (rows.executeStep())
            if (!visit(pair_at(rows, database_, info_), forfeit_of(read_batch(database_, batch_at(rows))))) return;
    }

private:
    void open_records(std::int64_t id, Batch& batch, std::uint64_t shown) {
        if (info_.records_moves && shown > 0 && !read_records(database_, id, batch))
            database_.refuse_as_damaged("the records of some games are missing");
        unread_records_ = batch.records;
    }

    const GameRecord& forfeit_of(const Batch& batch) {
        std::string_view bytes = batch.forfeited_game;
        return next(bytes, batch.range.end - 1, batch.fault);
    }

    void skip(std::string_view& bytes) {
        try {
            take_packed_game(bytes, info_.game);
            if (!unread_records_.empty()) take_game_records(unread_records_);
        } catch (const std::runtime_error& error) {
            database_.refuse_as_damaged(error.what());
        }
    }

    const GameRecord& next(std::string_view& bytes, std::uint64_t index, const std::optional<Fault>& fault) {
        try {
            unpack_game(bytes, info_.game, game_);
            if (unread_records_.empty()) game_.records.clear();
            else unpack_game_records(unread_records_, game_.records);
            const bool can_be_judged = !fault && !is_absent(info_.game);
            if (game_.outcome == Outcome::ongoing || (can_be_judged && game_.outcome != game_.line.position.outcome()))
                throw std::runtime_error("a stored game does not end in its result");
        } catch (const GameFault&) {
            throw;
        } catch (const std::runtime_error& error) {
            if (have_rules_changed_)
                throw InputError(
                    "", "this game does not follow the rules as they are now; `taikai export` lists its moves");
            database_.refuse_as_damaged(error.what());
        }
        game_.index = index;
        game_.fault = fault;
        return game_;
    }

    Database& database_;
    const RunInfo& info_;
    bool have_rules_changed_;
    GameRecord game_;
    std::string_view unread_records_;  // of the batch that is being read
};

}  // namespace

void take_evidence(const PairEvidence& evidence, PairResult& result) {
    result.tally = evidence.tally();
    result.repetition = evidence.repetition();
    result.dependence = evidence.dependence();
    result.by_opening = evidence.samples();
}

PairRecord record_of_pair(const PairResult& pair, const RunInfo& info) {
    const auto first_players_record = [&](std::size_t seating) {
        const auto& outcomes = pair.tally.outcomes[seating];
        return Record{outcomes[0], outcomes[1], outcomes[2]};
    };
    return {.a = static_cast<std::uint32_t>(pair.a),
            .b = static_cast<std::uint32_t>(pair.b),
            .by_seat = {first_players_record(0), first_players_record(1).reversed()},
            .game_pairs = info.paired() ? pair.tally.game_pairs : std::array<std::uint64_t, 5>{},
            .unplayed = pair.unplayed,
            .defaulted = pair.defaulted,
            .dependence = pair.dependence,
            .inconclusive = pair.repetition.is_inconclusive(),
            .to_blame = {pair.defaulted > 0 && pair.faults.is_to_blame(0),
                         pair.defaulted > 0 && pair.faults.is_to_blame(1)},
            .faultless = {pair.faults.faults[0] == 0, pair.faults.faults[1] == 0}};
}

void take_result(Match& match, const Contest& contest, const PairResult& pair, const RunInfo& info) {
    PairRecord record = record_of_pair(pair, info);
    if (record.a != match.first) record.swap_sides();
    match.first_points = record.scored().points();
    match.second_points = reversed(record).scored().points();
    match.is_played_out = pair.complete;
    match.is_stopped = pair.stop == Stop::faults;
    match.winner = winner_of(contest, match);
}

Results::Results(const std::filesystem::path& folder, Check check)
    : folder_(folder.filename() == "results.db" ? std::filesystem::absolute(folder).parent_path() : folder),
      database_(std::make_unique<Database>(folder_, Database::Access::read)) {
    database_->guarded([&] {
        if (check == Check::whole_run) check_current_run(*database_);
        SQLite::Statement row(
            database_->sql(),
            "SELECT r.info, e.info FROM runs r JOIN executions e ON run = id ORDER BY id DESC LIMIT 1");
        if (!row.executeStep()) throw InputError(shown_path(folder_), "no run has started here yet");
        try {
            info_ = parse_run_info(row.getColumn(0).getString());
            info_.execution = parse_execution(row.getColumn(1).getString());
        } catch (const std::exception&) {
            database_->refuse_as_damaged("its description of the run cannot be read");
        }
        rounds_ = read_rounds(*database_, info_);
    });
    for (const Round& round : rounds_)
        for (const Match& match : round.matches) match_games_[std::minmax(match.first, match.second)] = games_of(match);
    look_for_rules({});
}

Results::~Results() = default;

void Results::look_for_rules(const std::vector<std::filesystem::path>& folders) {
    if (!is_absent(info_.game)) return;
    const GameSource& stored = loaded_game(info_.game)->source;
    info_.game = reopen_game(stored, folder_, folders, StoredRules::unchanged).value_or(info_.game);
}

void Results::insist_on_rules(const std::vector<std::filesystem::path>& folders) {
    if (!is_absent(info_.game)) return;
    const GameSource& stored = loaded_game(info_.game)->source;
    const std::optional<Position> game = reopen_game(stored, folder_, folders, StoredRules::even_if_changed);
    if (!game) {
        throw InputError(shown_path(folder_), "this needs the rules of " + stored.full_name() + ", which came from " +
                                                  shown_path(stored.file) + "; say where they are with --plugin-path");
    }
    have_rules_changed_ = loaded_game(*game)->source.digest != stored.digest;
    info_.game = *game;
}

std::optional<GameRange> Results::planned_games(const Pair& pair) const {
    if (has_rounds(info_.format)) {
        const auto found = match_games_.find({pair.a, pair.b});
        return found != match_games_.end() ? found->second : GameRange{};
    }
    if (!info_.meet(pair.a, pair.b)) return GameRange{};
    return info_.games_per_pair ? std::optional(GameRange{0, *info_.games_per_pair}) : std::nullopt;
}

void Results::for_each_pair(const std::function<void(const PairResult&)>& action) const {
    const auto planned = [this](const Pair& pair) { return planned_games(pair); };
    database_->guarded([&] { read_pairs(*database_, info_, std::nullopt, planned, action); });
}

void Results::for_each_game(const GameVisitor& visit) const {
    database_->guarded([&] {
        SQLite::Statement rows(database_->sql(),
                               counted_batch_rows + "WHERE shown > 0 OR" + has_forfeit + in_game_order);
        GameReader(*database_, *this).visit_kept(rows, 0, visit);
    });
}

void Results::for_each_game(const Pair& pair, std::uint64_t from_index, const GameVisitor& visit) const {
    from_index = std::min<std::uint64_t>(from_index, std::numeric_limits<std::int64_t>::max());
    database_->guarded([&] {
        SQLite::Statement rows(database_->sql(), counted_batch_rows +
                                                     "WHERE c.a = ? AND c.b = ? AND end_game > ? AND (shown > 0 OR" +
                                                     has_forfeit + ")" + in_game_order);
        GameReader(*database_, *this).visit_kept(bind_all(rows, pair.a, pair.b, from_index), from_index, visit);
    });
}

void Results::for_each_forfeit(const GameVisitor& visit) const {
    database_->guarded([&] {
        SQLite::Statement rows(database_->sql(), counted_batch_rows + "WHERE" + has_forfeit + in_game_order);
        GameReader(*database_, *this).visit_forfeits(rows, visit);
    });
}

std::optional<GameRecord> Results::find_game(const Pair& pair, std::uint64_t index) const {
    std::optional<GameRecord> found;
    for_each_game(pair, index, [&](const Pair& /*pair*/, const GameRecord& game) {
        if (game.index == index) found = game;
        return false;
    });
    return found;
}

std::vector<SprtPoint> Results::sprt_path() const {
    std::vector<SprtPoint> path;
    if (!info_.sprt) return path;
    database_->guarded([&] {
        PairEvidence evidence(info_);
        for (SQLite::Statement rows(database_->sql(), counted_batch_rows + in_game_order); rows.executeStep();) {
            evidence.add(read_evidence(*database_, batch_at(rows), info_));
            if (const std::optional<double> llr = evidence.checkpoint_llr(*info_.sprt))
                path.push_back({evidence.end(), *llr});
        }
    });
    return path;
}

void Results::for_each_run(const std::function<bool(const RunInfo&)>& action) const {
    database_->guarded([&] {
        SQLite::Statement rows(database_->sql(),
                               "SELECT info FROM runs WHERE epoch = (SELECT max(epoch) FROM runs) ORDER BY id DESC");
        while (rows.executeStep())
            if (!action(parse_run_info(rows.getColumn(0).getString()))) return;
    });
}

}  // namespace taikai

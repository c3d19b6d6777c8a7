// The tables and views of results.db. docs/results.md describes them.
// A change to a table needs a new schema_version and a step in migration.cpp.
#pragma once

#include <array>

namespace taikai {

inline constexpr int application_id = 0x544b4149;  // "TKAI"
inline constexpr int schema_version = 3;

inline constexpr const char* schema_tables = R"sql(
-- The last run is the current one. --fresh starts a new epoch, which sees no earlier match.
CREATE TABLE runs (
    id INTEGER PRIMARY KEY, started TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    epoch INTEGER NOT NULL, info TEXT NOT NULL);
CREATE TABLE executions (run INTEGER PRIMARY KEY REFERENCES runs, info TEXT NOT NULL);

-- Two players under one set of conditions. The key is a digest of all that decides their games.
CREATE TABLE matches (
    id INTEGER PRIMARY KEY, epoch INTEGER NOT NULL, key TEXT NOT NULL, run INTEGER NOT NULL REFERENCES runs,
    a TEXT NOT NULL, b TEXT NOT NULL, UNIQUE (epoch, key));

-- Sums over the games numbered from first_game up to end_game. Rows are only ever added.
-- The checksum also covers the batch's rows in batch_search and batch_forfeits.
CREATE TABLE batches (
    id INTEGER PRIMARY KEY, match_id INTEGER NOT NULL REFERENCES matches, first_game INTEGER NOT NULL,
    end_game INTEGER NOT NULL, kept INTEGER NOT NULL, first_points INTEGER NOT NULL, last_points INTEGER NOT NULL,
    fingerprints BLOB, checksum INTEGER NOT NULL,
    ab_first_wins INTEGER, ab_draws INTEGER, ab_second_wins INTEGER,
    ba_first_wins INTEGER, ba_draws INTEGER, ba_second_wins INTEGER,
    pairs_0 INTEGER, pairs_1 INTEGER, pairs_2 INTEGER, pairs_3 INTEGER, pairs_4 INTEGER, plies INTEGER,
    a_timed_moves INTEGER, a_nanoseconds INTEGER, a_timed_nodes INTEGER,
    b_timed_moves INTEGER, b_nanoseconds INTEGER, b_timed_nodes INTEGER,
    opening_results BLOB, a_delayed_moves INTEGER, b_delayed_moves INTEGER);  -- null in batches of format 1
CREATE INDEX batches_by_match ON batches (match_id, first_game);

-- player is 0 for a and 1 for b. full_tree is hexadecimal, as it outgrows 64 bits.
CREATE TABLE batch_search (
    batch INTEGER NOT NULL REFERENCES batches, player INTEGER NOT NULL,
    full_tree TEXT NOT NULL, by_ply BLOB, counters TEXT NOT NULL,
    moves INTEGER, nodes INTEGER, cutoffs INTEGER, first_move_cutoffs INTEGER, skipped_moves INTEGER,
    table_hits INTEGER, evaluations INTEGER, playouts INTEGER, depth_moves INTEGER, depth_sum INTEGER,
    log_nodes_sum INTEGER, node_overruns INTEGER, measured_moves INTEGER, estimated_moves INTEGER, visited INTEGER,
    PRIMARY KEY (batch, player)) WITHOUT ROWID;

CREATE TABLE batch_games (
    batch INTEGER PRIMARY KEY REFERENCES batches, checksum INTEGER NOT NULL, games BLOB NOT NULL);

-- Of a batch's last game.
CREATE TABLE batch_forfeits (
    batch INTEGER PRIMARY KEY REFERENCES batches, kind INTEGER NOT NULL, seat INTEGER NOT NULL,
    hang INTEGER NOT NULL, seed INTEGER NOT NULL, message TEXT NOT NULL, game BLOB NOT NULL);

-- Which of all that the current run counts. Each run fills these anew.
CREATE TABLE current_players (number INTEGER PRIMARY KEY, name TEXT NOT NULL);
CREATE TABLE current_pairs (
    a INTEGER, b INTEGER, game_limit INTEGER NOT NULL, stop INTEGER NOT NULL, PRIMARY KEY (a, b)) WITHOUT ROWID;
CREATE TABLE current_batches (
    a INTEGER, b INTEGER, first_game INTEGER, batch INTEGER NOT NULL REFERENCES batches,
    shown INTEGER NOT NULL,  -- how many of its kept games this run's keep_games asks for
    PRIMARY KEY (a, b, first_game)) WITHOUT ROWID;
CREATE TABLE current_move_names (code BLOB PRIMARY KEY, name TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE byte_values (code BLOB PRIMARY KEY, value INTEGER NOT NULL) WITHOUT ROWID;
)sql";

// A new file gets these too.
inline constexpr const char* schema_tables_of_format_3 = R"sql(
-- What the players said of each move in a batch's kept games, under `record: moves`.
CREATE TABLE batch_records (
    batch INTEGER PRIMARY KEY REFERENCES batches, checksum INTEGER NOT NULL, records BLOB NOT NULL);
-- What a run had come to when the next one took its place.
CREATE TABLE run_outcomes (
    run INTEGER PRIMARY KEY REFERENCES runs, verdict TEXT NOT NULL, games INTEGER NOT NULL, complete INTEGER NOT NULL);
-- The key is a digest of all that decides a tuning. A step's lead is one side's wins less its losses.
CREATE TABLE tunings (
    id INTEGER PRIMARY KEY, started TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')), key TEXT NOT NULL);
CREATE TABLE tuning_steps (
    tuning INTEGER REFERENCES tunings, step INTEGER, lead INTEGER NOT NULL, forfeits INTEGER NOT NULL,
    checksum INTEGER NOT NULL, PRIMARY KEY (tuning, step)) WITHOUT ROWID;
-- The current run's rounds so far, in a Swiss or a knockout. A bye has no second player and no games.
CREATE TABLE current_matches (
    round INTEGER, board INTEGER, first INTEGER NOT NULL, second INTEGER, first_game INTEGER NOT NULL,
    end_game INTEGER NOT NULL, PRIMARY KEY (round, board)) WITHOUT ROWID;
)sql";

inline constexpr std::array schema_view_names{"counted_batches", "pairings", "defaulted_games", "standings", "search",
                                              "forfeits",        "games"};

inline constexpr const char* schema_views = R"sql(
CREATE VIEW counted_batches AS
SELECT x.name AS a, y.name AS b, shown, batches.*
FROM current_batches c JOIN current_pairs p USING (a, b)
JOIN batches ON batches.id = c.batch AND end_game <= game_limit
JOIN current_players x ON x.number = c.a JOIN current_players y ON y.number = c.b;

CREATE VIEW pairings (first, second, first_wins, draws, second_wins) AS
SELECT a, b, sum(ab_first_wins), sum(ab_draws), sum(ab_second_wins) FROM counted_batches GROUP BY a, b
UNION ALL
SELECT b, a, sum(ba_first_wins), sum(ba_draws), sum(ba_second_wins) FROM counted_batches GROUP BY a, b;

-- The games that faults left unplayed, by the rule of fault_count.hpp and of count_defaulted() in results.cpp.
CREATE VIEW defaulted_games (player, won, lost) AS
WITH stopped AS (
    SELECT x.name AS a, y.name AS b, game_limit,
           coalesce(m.end_game, json_extract((SELECT info FROM runs ORDER BY id DESC LIMIT 1), '$.games_per_pair'),
                    2 * game_limit + 2) - game_limit AS games,
           sum(c.end_game - c.first_game) + coalesce(m.first_game, 0) AS played
    FROM current_pairs p JOIN current_players x ON x.number = p.a JOIN current_players y ON y.number = p.b
    JOIN counted_batches c ON c.a = x.name AND c.b = y.name
    LEFT JOIN current_matches m ON min(m.first, m.second) = p.a AND max(m.first, m.second) = p.b
    WHERE stop = 1 GROUP BY p.a, p.b HAVING played = game_limit),
faults AS (
    SELECT a, b, games, count(*) AS forfeits, sum(hang) AS hangs, sum((end_game + seat) % 2) AS a_forfeits,
           sum(hang * ((end_game + seat) % 2)) AS a_hangs
    FROM stopped JOIN counted_batches USING (a, b) JOIN batch_forfeits ON batch = id GROUP BY a, b),
sides (player, games, forfeits, hangs, own_forfeits, own_hangs) AS (
    SELECT a, games, forfeits, hangs, a_forfeits, a_hangs FROM faults
    UNION ALL SELECT b, games, forfeits, hangs, forfeits - a_forfeits, hangs - a_hangs FROM faults)
SELECT player, games * (own_forfeits = 0),
       games * (3 * own_forfeits >= forfeits OR (hangs >= 3 AND 3 * own_hangs >= hangs))
FROM sides;

CREATE VIEW standings AS
SELECT player, sum(w + d + l) AS games, sum(w) AS wins, sum(d) AS draws, sum(l) AS losses,
       sum(w + d / 2.0 + won) / sum(w + d + l + won + lost) AS score
FROM (SELECT first AS player, first_wins AS w, draws AS d, second_wins AS l, 0 AS won, 0 AS lost FROM pairings
      UNION ALL SELECT second, second_wins, draws, first_wins, 0, 0 FROM pairings
      UNION ALL SELECT player, 0, 0, 0, won, lost FROM defaulted_games)
GROUP BY player ORDER BY score DESC, player;

CREATE VIEW search AS
SELECT iif(s.player = 0, a, b) AS player, sum(moves) AS moves, sum(nodes) AS nodes, sum(cutoffs) AS cutoffs,
       sum(first_move_cutoffs) AS first_move_cutoffs, sum(skipped_moves) AS skipped_moves,
       sum(table_hits) AS table_hits, sum(evaluations) AS evaluations, sum(playouts) AS playouts
FROM counted_batches JOIN batch_search s ON s.batch = id GROUP BY 1;

CREATE VIEW forfeits AS
SELECT iif(end_game % 2, a, b) AS first, iif(end_game % 2, b, a) AS second, end_game - 1 AS game_index,
       iif((end_game + seat) % 2, a, b) AS player,
       CASE kind WHEN 0 THEN 'illegal' WHEN 1 THEN 'timeout' WHEN 2 THEN 'crash' ELSE 'error' END AS reason,
       seed, message
FROM counted_batches JOIN batch_forfeits ON batch = id;

CREATE VIEW games AS
WITH RECURSIVE
run (size, is_named) AS (
    SELECT json_extract(info, '$.cells') + 1, json_type(info, '$.game_plugin') IS NOT NULL FROM runs ORDER BY id DESC LIMIT 1),
board (size) AS (SELECT size FROM run WHERE NOT is_named),
packed (batch, game_index, last_index, at) AS (
    SELECT id, first_game, first_game + shown - 1, 1 FROM counted_batches CROSS JOIN board WHERE shown > 0
    UNION ALL
    SELECT packed.batch, game_index + 1, last_index, at + 3 + plies.value + flags.value / 4 * size
    FROM packed CROSS JOIN batch_games g ON g.batch = packed.batch CROSS JOIN board
    CROSS JOIN byte_values plies ON plies.code = substr(games, at, 1)
    CROSS JOIN byte_values flags ON flags.code = substr(games, at + 1, 1)
    WHERE game_index < last_index),
one (batch, game_index, bytes) AS MATERIALIZED (
    SELECT batch, game_index, substr(games, at, 3 + size + (SELECT value FROM byte_values WHERE code = substr(games, at, 1)))
    FROM packed CROSS JOIN batch_games USING (batch) CROSS JOIN board
    UNION ALL
    SELECT id, end_game - 1, game FROM counted_batches JOIN batch_forfeits ON batch = id
    WHERE first_game + shown < end_game),
-- A plugin's game is a line of JSON.
named (a, b, game_index, game) AS (
    SELECT a, b, first_game + line.key, line.value
    FROM run CROSS JOIN counted_batches c CROSS JOIN batch_games ON batch = c.id
    CROSS JOIN json_each(iif(is_named, '[' || replace(rtrim(CAST(games AS TEXT), char(10)), char(10), ',') || ']', '[]')) line
    WHERE is_named AND line.key < shown
    UNION ALL
    SELECT a, b, end_game - 1, CAST(game AS TEXT) FROM run CROSS JOIN counted_batches JOIN batch_forfeits ON batch = id
    WHERE is_named AND first_game + shown < end_game),
fields (a, b, game_index, outcome, opening_plies, board, moves) AS (
    SELECT a, b, game_index, json_extract(game, '$[0]'), json_extract(game, '$[1]'), json_extract(game, '$[2]'),
           json_extract(game, '$[3]') FROM named)
SELECT iif(game_index % 2, m.b, m.a) AS first, iif(game_index % 2, m.a, m.b) AS second, game_index,
       CASE flags.value % 4 WHEN 0 THEN 'first' WHEN 1 THEN 'draw' ELSE 'second' END AS result,
       plies.value AS plies, opening.value AS opening_plies,
       iif(flags.value / 4, CAST(substr(bytes, 4, size) AS TEXT), NULL) AS board,
       (SELECT group_concat(name, ' ') FROM (
            SELECT name FROM byte_values ply
            CROSS JOIN current_move_names n ON n.code = substr(bytes, 4 + flags.value / 4 * size + ply.value, 1)
            WHERE ply.code < plies.code ORDER BY ply.code)) AS moves
FROM one CROSS JOIN batches ON batches.id = one.batch CROSS JOIN matches m ON m.id = match_id CROSS JOIN board
CROSS JOIN byte_values plies ON plies.code = substr(bytes, 1, 1)
CROSS JOIN byte_values flags ON flags.code = substr(bytes, 2, 1)
CROSS JOIN byte_values opening ON opening.code = substr(bytes, 3, 1)
UNION ALL
SELECT iif(game_index % 2, b, a), iif(game_index % 2, a, b), game_index,
       CASE outcome WHEN 0 THEN 'first' WHEN 1 THEN 'draw' ELSE 'second' END,
       length(moves) - length(replace(moves, ' ', '')) + (moves != ''), opening_plies, nullif(board, ''), nullif(moves, '')
FROM fields;
)sql";

}  // namespace taikai

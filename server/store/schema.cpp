// The store's own steps. The first is the whole of release 1.0's schema, so it also makes tables that
// features now own; what they have added since is in their folders.
#include "store/migrations.h"

#include <array>

namespace gomoku::store {
namespace {

// Moments are milliseconds since 1970. Enumerations are stored by their public names. `n` is arrival order.
constexpr std::string_view kTables = R"sql(
CREATE TABLE players (
  id         INTEGER PRIMARY KEY,
  name       TEXT NOT NULL,
  login      TEXT UNIQUE,       -- an account's name in lower case; NULL for a guest
  password   TEXT,              -- Argon2id
  wechat     TEXT UNIQUE,       -- openid
  banned     INTEGER NOT NULL DEFAULT 0,
  wins       INTEGER NOT NULL DEFAULT 0,
  losses     INTEGER NOT NULL DEFAULT 0,
  draws      INTEGER NOT NULL DEFAULT 0,
  created_at INTEGER NOT NULL,
  seen_at    INTEGER            -- NULL for those who never expire, or already have
);
CREATE INDEX players_by_seen ON players (seen_at) WHERE seen_at IS NOT NULL;

CREATE TABLE tokens (
  digest TEXT PRIMARY KEY,
  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX tokens_by_player ON tokens (player);

-- The latest renames, sign-outs, bans and deletions. A server polls this to catch up its open sockets.
CREATE TABLE player_changes (
  n      INTEGER PRIMARY KEY,
  player INTEGER NOT NULL
);

CREATE TABLE rooms (
  n          INTEGER PRIMARY KEY /* serial */,
  code       INTEGER NOT NULL UNIQUE,
  listed     INTEGER NOT NULL,
  rule       TEXT NOT NULL,
  size       INTEGER NOT NULL,
  opening    TEXT NOT NULL,
  rated      INTEGER NOT NULL,
  initial_ms INTEGER,
  increment_ms INTEGER NOT NULL,
  per_move   INTEGER NOT NULL,
  status     TEXT NOT NULL DEFAULT 'waiting',
  first_player  INTEGER,        -- NULL for an empty seat, 0 for a bot
  first_bot     INTEGER,
  second_player INTEGER,
  second_bot    INTEGER,
  awake      INTEGER NOT NULL DEFAULT 1,  -- somebody has been here lately
  touched_at INTEGER NOT NULL
);
CREATE INDEX rooms_in_lobby ON rooms (n) WHERE listed = 1 AND awake = 1 AND status <> 'ended';
CREATE INDEX rooms_by_touch ON rooms (awake, touched_at);

-- Those who wait for a quick match. A row lasts no longer than its socket.
CREATE TABLE seeks (
  id     INTEGER PRIMARY KEY,
  player INTEGER NOT NULL UNIQUE,
  node   INTEGER NOT NULL,
  rule   TEXT NOT NULL,
  rating REAL NOT NULL,
  since  INTEGER NOT NULL,
  room   INTEGER                -- once it is answered
);

CREATE TABLE games (
  n       INTEGER PRIMARY KEY /* serial */,
  id      INTEGER NOT NULL UNIQUE,
  rule    TEXT NOT NULL,
  size    INTEGER NOT NULL,
  opening TEXT NOT NULL,
  strict  INTEGER NOT NULL,
  setup_turn  TEXT,             -- NULL without a set-up
  setup_black TEXT NOT NULL,    -- lists are separated by spaces
  setup_white TEXT NOT NULL,
  moves   TEXT NOT NULL,
  stand_in_moves TEXT NOT NULL,
  winner  TEXT,
  reason  TEXT NOT NULL,
  line    TEXT NOT NULL,
  started_at INTEGER NOT NULL,
  ended_at   INTEGER NOT NULL,
  black   INTEGER NOT NULL,     -- 0 for a bot
  black_bot    INTEGER,
  black_rating INTEGER,         -- before the game; NULL if it was unrated
  black_change INTEGER,
  white   INTEGER NOT NULL,
  white_bot    INTEGER,
  white_rating INTEGER,
  white_change INTEGER
);
CREATE INDEX games_by_black ON games (black, n);
CREATE INDEX games_by_white ON games (white, n);

CREATE TABLE rivals (
  player   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  opponent INTEGER NOT NULL,
  wins     INTEGER NOT NULL,
  losses   INTEGER NOT NULL,
  draws    INTEGER NOT NULL,
  PRIMARY KEY (player, opponent)
) WITHOUT ROWID;

CREATE TABLE ratings (
  player     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
  rule       TEXT NOT NULL,
  rating     REAL NOT NULL,
  deviation  REAL NOT NULL,
  volatility REAL NOT NULL,
  games      INTEGER NOT NULL,
  played_at  INTEGER NOT NULL,
  PRIMARY KEY (player, rule)
) WITHOUT ROWID;
CREATE INDEX ratings_by_rank ON ratings (rule, rating DESC, player);
)sql";

// A room's events are its rows in room_log, followed by its entries in journal with a later last seq.
constexpr std::string_view kSqliteLog = R"sql(
CREATE TABLE journal (
  n       INTEGER PRIMARY KEY,
  entries BLOB NOT NULL         -- each a room, its last seq and a size, as numbers, then that many bytes
);
CREATE TABLE room_log (
  room     INTEGER NOT NULL REFERENCES rooms (code) ON DELETE CASCADE,
  last_seq INTEGER NOT NULL,
  events   BLOB NOT NULL,
  PRIMARY KEY (room, last_seq)
) WITHOUT ROWID;
)sql";

constexpr std::string_view kPostgresLog = R"sql(
CREATE TABLE room_log (
  room      BIGINT NOT NULL,
  after_seq BIGINT NOT NULL,    -- how many events come before these
  id        BIGINT NOT NULL,
  events    BYTEA NOT NULL,
  PRIMARY KEY (room, after_seq)
);

CREATE TABLE nodes (
  id    BIGINT PRIMARY KEY,
  beats BIGINT NOT NULL
);
CREATE TABLE presence (
  room          BIGINT NOT NULL,
  node          BIGINT NOT NULL,
  spectators    BIGINT NOT NULL,
  people        TEXT NOT NULL,  -- a line each: an id, a space and a name
  review_turn   BIGINT NOT NULL,
  review_leader BIGINT NOT NULL,
  review        TEXT NOT NULL,
  PRIMARY KEY (room, node)
);
)sql";

constexpr std::string_view kFormat2 = R"sql(
CREATE TABLE schema_parts (
  name    TEXT PRIMARY KEY,
  version INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE deadlines (
  kind    TEXT NOT NULL,
  subject INTEGER NOT NULL,
  detail  INTEGER NOT NULL,
  due_at  INTEGER NOT NULL,
  PRIMARY KEY (kind, subject)
) WITHOUT ROWID;
CREATE INDEX deadlines_by_time ON deadlines (kind, due_at, subject);

ALTER TABLE room_log ADD checksum INTEGER;
-- The log has at least this many events. A move does not update it.
ALTER TABLE rooms ADD log_length INTEGER NOT NULL DEFAULT 0;

CREATE TABLE room_snapshots (
  room     INTEGER PRIMARY KEY REFERENCES rooms (code) ON DELETE CASCADE,
  seq      INTEGER NOT NULL,
  state    BLOB NOT NULL,
  checksum INTEGER NOT NULL
);
)sql";

constexpr std::string_view kSqliteFormat2 = "ALTER TABLE journal ADD checksum INTEGER";

// A node says which format of events it reads, and an entry which it is written in. There is no default, so a
// 1.0 node that was frozen through the upgrade can neither join the cluster nor change a room.
constexpr std::string_view kPostgresFormat2 = R"sql(
ALTER TABLE nodes ADD format SMALLINT NOT NULL DEFAULT 1;
ALTER TABLE nodes ALTER format DROP DEFAULT;
ALTER TABLE nodes ADD host TEXT, ADD port TEXT;
ALTER TABLE room_log ADD format SMALLINT NOT NULL DEFAULT 1;
ALTER TABLE room_log ALTER format DROP DEFAULT;
)sql";

/// A node adds to its count of heartbeats every second. A row that stands still is one that a crash left.
void refuse_while_old_nodes_run(Database& db) {
  constexpr int kQuarterSecondsToWatch = 12;
  if (!db.is_postgres()) return;
  const auto heartbeats = [&] {
    return db.value<std::string>("SELECT string_agg(id || ':' || beats, ' ' ORDER BY id) FROM nodes");
  };
  const auto first = heartbeats();
  for (int waited = 0; first && waited < kQuarterSecondsToWatch; ++waited) {
    db.run_script("SELECT pg_sleep(0.25)");
    if (heartbeats() != first) {
      throw Failure(
          "a gomoku 1.0 server is running on it, and could not read what this version writes; "
          "stop every 1.0 node, then start this one");
    }
  }
}

constexpr std::array kSteps{
    Migration{kTables, kSqliteLog, kPostgresLog},
    Migration{kFormat2, kSqliteFormat2, kPostgresFormat2, refuse_while_old_nodes_run}};

}  // namespace

std::span<const Migration> migrations() { return kSteps; }

}  // namespace gomoku::store

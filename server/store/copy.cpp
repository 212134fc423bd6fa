#include "store/copy.h"

#include <fmt/format.h>

#include <algorithm>

#include "store/columns.h"
#include "store/log_rows.h"
#include "store/postgres/binary.h"
#include "store/snapshot.h"
#include "store/sqlite/connection.h"
#include "store/stored_room.h"

namespace gomoku::store {
namespace {

/// The logs are copied event by event, and the target has its own versions.
constexpr std::array<std::string_view, 4> kOwnTables{"journal", "room_log", "room_snapshots", "schema_parts"};
constexpr std::size_t kRowsPerStatement = 200;

/// Of rows in any order.
struct Checksum {
  std::int64_t rows = 0;
  std::size_t sum = 0;

  void add(std::span<const Value> row) {
    std::string bytes;
    for (const Value& value : row) {
      if (!value.is_null) append_binary(bytes, value);
      bytes += value.is_null ? "\xfe" : "\xff";
    }
    ++rows;
    sum += std::hash<std::string>()(bytes);
  }

  friend bool operator==(const Checksum&, const Checksum&) = default;
};

using TakeRow = std::function<void(std::span<const Value>)>;

struct Table {
  std::string name;
  /// Whether its column `n` numbers new rows by itself.
  bool is_serial = false;
  std::vector<std::string> columns;
  std::vector<Value::Type> types;
};

void read_columns(Database& sqlite, Table& table) {
  for (Rows rows = sqlite.query("SELECT name, type FROM pragma_table_info(?1)", table.name); rows.next();) {
    table.columns.push_back(rows.take<std::string>());
    const auto type = rows.take<std::string>();
    table.types.push_back(type == "TEXT"   ? Value::Type::text
                          : type == "REAL" ? Value::Type::real
                                           : Value::Type::integer);
  }
}

/// In the order that they were made, and so each after those that it refers to.
std::vector<Table> tables_to_copy(Database& sqlite, SchemaParts parts) {
  std::vector<Table> tables;
  Rows rows = sqlite.query(
      "SELECT name, instr(sql, '/* serial */') > 0 FROM sqlite_schema "
      "WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid");
  while (rows.next()) {
    Table table{rows.take<std::string>(), rows.take<bool>()};
    const auto is_in = [&](const auto& names) { return std::ranges::count(names, table.name) > 0; };
    if (is_in(kOwnTables) || std::ranges::any_of(parts, is_in, &SchemaPart::transient_tables)) continue;
    read_columns(sqlite, table);
    tables.push_back(std::move(table));
  }
  return tables;
}

void require_no_rows(Database& db, const Table& table) {
  if (db.value<int>("SELECT 1 FROM " + table.name + " LIMIT 1"))
    throw Failure("the target database is not empty: it already holds players or games");
}

Checksum scan(Database& db, const Table& table, const TakeRow& take) {
  std::string query = fmt::format("SELECT {} FROM {}", fmt::join(table.columns, ", "), table.name);
  if (db.is_postgres()) {
    db.run_script(fmt::format("DECLARE scan_{} CURSOR FOR {}", table.name, query));
    query = "FETCH 2000 FROM scan_" + table.name;
  }
  Checksum checksum;
  std::vector<Value> row(table.columns.size());
  for (std::int64_t before = -1; checksum.rows > before && (before < 0 || db.is_postgres());) {
    before = checksum.rows;
    for (const auto cursor = db.execute(query, {}); cursor->next();) {
      for (std::size_t i = 0; i < row.size(); ++i) {
        row[i] = cursor->column(static_cast<int>(i));
        if (row[i].is_null) row[i].type = table.types[i];
      }
      checksum.add(row);
      take(row);
    }
  }
  if (db.is_postgres()) db.run_script("CLOSE scan_" + table.name);
  return checksum;
}

/// Gathers rows, to spare a round trip for each.
class Inserter {
 public:
  Inserter(Database& db, const Table& table) : db_(db), table_(table) {}

  void add(std::span<const Value> row) {
    for (const Value& value : row) {
      values_.push_back(value);
      bytes_.emplace_back(value.bytes);
    }
    if (values_.size() == kRowsPerStatement * row.size()) flush();
  }

  void flush() {
    if (values_.empty()) return;
    std::string sql =
        fmt::format("INSERT INTO {} ({}) VALUES ", table_.name, fmt::join(table_.columns, ", "));
    for (std::size_t i = 0; i < values_.size(); ++i) {
      values_[i].bytes = bytes_[i];
      sql.append(i == 0 ? "(?" : i % table_.columns.size() == 0 ? "), (?" : ", ?") += std::to_string(i + 1);
    }
    db_.execute(sql + ')', values_)->next();
    values_.clear();
    bytes_.clear();
  }

 private:
  Database& db_;
  const Table& table_;
  std::vector<Value> values_;
  std::vector<std::string> bytes_;
};

[[noreturn]] void differs(std::string_view what) {
  throw Failure("the copy of " + std::string(what) + " differs from its source; nothing was changed");
}

void copy_table(Database& source, Database& target, const Table& table, const Progress& progress) {
  const auto total = *source.value<std::int64_t>("SELECT count(*) FROM " + table.name);
  Inserter inserter(target, table);
  std::int64_t done = 0;
  const Checksum copied = scan(source, table, [&](std::span<const Value> row) {
    inserter.add(row);
    if (++done < total) progress(table.name, done, total);
  });
  inserter.flush();
  if (scan(target, table, [](std::span<const Value>) {}) != copied) differs(table.name);
  progress(table.name, total, total);
}

/// Damaged bytes must not get a new checksum, so a damaged room is left with no log, and is damaged there
/// too.
void copy_log(Database& source, Database& target, room::RoomCode code, const Tail& tail) {
  std::optional<room::Room> room;
  std::string events;
  try {
    room = read_room(source, code, tail);
    read_whole_room(source, code, tail, events);
    put_log_row(target, code, {}, room->seq, events);
  } catch (const Damage&) {
    if (!room) return;
  }
  if (is_snapshot_due({}, room->seq)) put_snapshot(target, code, room->seq, encode_snapshot(*room));
  if (read_room(target, code, {}) != room) differs("room " + text_of(code));
}

void copy_logs(Database& source, Database& target, const Progress& progress) {
  const auto from = open_room_log(source);
  from->recover();
  const auto codes = take_column<room::RoomCode>(source.query("SELECT code FROM rooms"));
  std::int64_t done = 0;
  for (const room::RoomCode code : codes) {
    copy_log(source, target, code, from->tail(code));
    if (++done < std::ssize(codes)) progress("room logs", done, std::ssize(codes));
  }
  progress("room logs", done, done);
}

}  // namespace

void snapshot_sqlite(const std::filesystem::path& source, const std::filesystem::path& target) {
  const auto db = connect_sqlite(source);
  if (schema_version(*db) == 0) throw Failure("it holds no gomoku database");
  db->run("VACUUM INTO ?1", target.string());
  const auto verdict = connect_sqlite(target)->value<std::string>("PRAGMA integrity_check(1)");
  if (verdict != "ok") throw Failure("it is damaged: " + verdict.value_or(""));
}

void require_empty(Database& sqlite, SchemaParts parts) {
  for (const Table& table : tables_to_copy(sqlite, parts)) require_no_rows(sqlite, table);
}

void copy_store(Database& source, Database& target, SchemaParts parts, const Progress& progress) {
  const std::vector<Table> tables = tables_to_copy(source.is_postgres() ? target : source, parts);
  source.read_snapshot([&] {
    target.transact([&] {
      for (const Table& table : tables) {
        if (target.is_postgres()) target.run_script("LOCK " + table.name);
        require_no_rows(target, table);
      }
      for (const Table& table : tables) {
        copy_table(source, target, table, progress);
        if (!target.is_postgres() || !table.is_serial) continue;
        target.run_script(
            fmt::format("SELECT setval(pg_get_serial_sequence('{0}', 'n'), max(n)) FROM {0}", table.name));
      }
      copy_logs(source, target, progress);
    });
  });
}

}  // namespace gomoku::store

// One connection to SQLite or PostgreSQL, with prepared statements and typed values. Use it from one thread
// at a time. Most statements serve both; where they cannot, `pick` chooses.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

namespace gomoku::store {

/// The database could not do what was asked. The transaction, if any, is lost.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A failure that trying again may cure: a race with another node, or a lost connection. After the latter,
/// a commit may have been made all the same.
class Interruption : public Failure {
 public:
  using Failure::Failure;
};

/// What was read is not what was written. Trying again cures nothing, and the rest of the store may be sound.
class Damage : public Failure {
 public:
  using Failure::Failure;
};

/// Bytes that are not text.
struct Blob {
  std::string_view bytes;
};

/// What is bound to a statement. Even NULL has a type, which PostgreSQL needs.
struct Value {
  enum class Type : std::uint8_t { integer, real, text, blob };

  Type type = Type::integer;
  bool is_null = false;
  std::int64_t integer = 0;
  double real = 0;
  std::string_view bytes;

  /// Integers, enumerations, booleans and durations are stored as integers, and an empty optional as NULL.
  template <class T>
  static Value of(const T& value) {
    if constexpr (std::is_convertible_v<T, std::string_view>) {
      return {.type = Type::text, .bytes = value};
    } else if constexpr (std::is_same_v<T, Blob>) {
      return {.type = Type::blob, .bytes = value.bytes};
    } else if constexpr (std::is_floating_point_v<T>) {
      return {.type = Type::real, .real = value};
    } else if constexpr (requires { value.has_value(); }) {
      return value ? of(*value) : Value{.type = of(typename T::value_type{}).type, .is_null = true};
    } else if constexpr (requires { value.count(); }) {
      return {.integer = value.count()};
    } else {
      return {.integer = static_cast<std::int64_t>(value)};
    }
  }
};

/// A running statement, as each database implements it.
class Cursor {
 public:
  virtual ~Cursor() = default;

  virtual bool next() = 0;
  /// Its bytes last until `next`. NULL reads as zero and empty.
  virtual Value column(int index) = 0;
  /// The rows that the statement changed, once `next` has been called.
  virtual int changes() const = 0;
};

/// A statement's rows, read column by column.
class Rows {
 public:
  explicit Rows(std::unique_ptr<Cursor> cursor) : cursor_(std::move(cursor)) {}

  /// Moves to the next row, if there is one.
  bool next() {
    column_ = 0;
    return cursor_->next();
  }

  /// The row's next column.
  template <class T>
  T take() {
    return as<T>(cursor_->column(column_++));
  }

  void skip(int columns) { column_ += columns; }

  /// Fills each variable from the next column.
  template <class... T>
  void into(T&... values) {
    ((values = take<T>()), ...);
  }

  int changes() const { return cursor_->changes(); }

 private:
  template <class T>
  static T as(const Value& value) {
    if constexpr (std::is_same_v<T, std::string>) {
      return std::string(value.bytes);
    } else if constexpr (std::is_floating_point_v<T>) {
      return value.real;
    } else if constexpr (requires { typename T::value_type; }) {
      return value.is_null ? T{} : T{as<typename T::value_type>(value)};
    } else {
      return static_cast<T>(value.integer);
    }
  }

  std::unique_ptr<Cursor> cursor_;
  int column_ = 0;
};

class Database {
 public:
  Database() = default;
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;
  virtual ~Database() = default;

  virtual bool is_postgres() const = 0;
  /// `sql` is prepared once and kept. Values are always bound, as ?1, ?2…
  virtual std::unique_ptr<Cursor> execute(std::string_view sql, std::span<const Value> values) = 0;
  /// Runs several statements that take no values.
  virtual void run_script(const std::string& sql) = 0;
  /// Rows changed since the connection was opened.
  virtual std::int64_t total_changes() const = 0;
  virtual void roll_back() noexcept = 0;

  std::string_view pick(std::string_view sqlite, std::string_view postgres) const {
    return is_postgres() ? postgres : sqlite;
  }

  template <class... T>
  [[nodiscard]] Rows query(std::string_view sql, const T&... values) {
    return Rows(execute(sql, std::array<Value, sizeof...(T)>{Value::of(values)...}));
  }

  /// Returns the number of rows changed.
  template <class... T>
  int run(std::string_view sql, const T&... values) {
    Rows rows = query(sql, values...);
    rows.next();
    return rows.changes();
  }

  /// The first column of the first row; nothing if there is no row or it is NULL.
  template <class Result, class... T>
  std::optional<Result> value(std::string_view sql, const T&... values) {
    Rows rows = query(sql, values...);
    return rows.next() ? rows.take<std::optional<Result>>() : std::nullopt;
  }

  /// Commits what `body` does, or rolls it back and rethrows.
  template <class Body>
  void transact(Body body) {
    enclose(pick("BEGIN IMMEDIATE", "BEGIN ISOLATION LEVEL READ COMMITTED"), body);
  }

  /// Lets `body` read the database as it was at one moment, while others write.
  template <class Body>
  void read_snapshot(Body body) {
    enclose(pick("BEGIN", "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"), body);
  }

 private:
  template <class Body>
  void enclose(std::string_view begin, Body& body) {
    try {
      run(begin);
      body();
      run("COMMIT");
    } catch (...) {
      roll_back();
      throw;
    }
  }
};

}  // namespace gomoku::store

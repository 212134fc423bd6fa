// One connection to SQLite, with prepared statements and typed values. Use it from one thread at a time.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <unordered_map>

struct sqlite3;
struct sqlite3_stmt;

namespace gomoku::store {

/// The database could not do what was asked. The transaction, if any, is lost.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Bytes that are not text.
struct Blob {
  std::string_view bytes;
};

/// A running statement. Integers, enumerations, booleans and durations are stored as integers, and an
/// empty optional as NULL.
class Rows {
 public:
  explicit Rows(sqlite3_stmt* statement) : statement_(statement) {}

  /// Moves to the next row, if there is one.
  bool next();

  /// The row's next column.
  template <class T>
  T take() {
    if constexpr (std::is_same_v<T, std::string>) {
      return take_bytes();
    } else if constexpr (std::is_floating_point_v<T>) {
      return take_real();
    } else if constexpr (requires { typename T::value_type; }) {
      return skip_null() ? T{} : T{take<typename T::value_type>()};
    } else {
      return static_cast<T>(take_integer());
    }
  }

  /// Fills each variable from the next column.
  template <class... T>
  void into(T&... values) {
    ((values = take<T>()), ...);
  }

 private:
  friend class Database;

  struct Reset {
    void operator()(sqlite3_stmt* statement) const;
  };

  template <class T>
  void bind(int index, const T& value) {
    if constexpr (std::is_convertible_v<T, std::string_view>) {
      bind_text(index, value);
    } else if constexpr (std::is_same_v<T, Blob>) {
      bind_blob(index, value.bytes);
    } else if constexpr (std::is_floating_point_v<T>) {
      bind_real(index, value);
    } else if constexpr (requires { value.has_value(); }) {
      value ? bind(index, *value) : bind_null(index);
    } else if constexpr (requires { value.count(); }) {
      bind_integer(index, value.count());
    } else {
      bind_integer(index, static_cast<std::int64_t>(value));
    }
  }

  void bind_text(int index, std::string_view text);
  void bind_blob(int index, std::string_view bytes);
  void bind_real(int index, double value);
  void bind_integer(int index, std::int64_t value);
  void bind_null(int index);
  std::string take_bytes();
  double take_real();
  std::int64_t take_integer();
  bool skip_null();

  std::unique_ptr<sqlite3_stmt, Reset> statement_;
  int column_ = 0;
};

class Database {
 public:
  explicit Database(const std::filesystem::path& file);
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;
  ~Database();

  /// `sql` is cached by its address, so it must live for good. Values are always bound, as ?1, ?2…
  template <class... T>
  [[nodiscard]] Rows query(const char* sql, const T&... values) {
    Rows rows(prepare(sql));
    [[maybe_unused]] int index = 0;
    (rows.bind(++index, values), ...);
    return rows;
  }

  /// Returns the number of rows changed.
  template <class... T>
  int run(const char* sql, const T&... values) {
    query(sql, values...).next();
    return changes();
  }

  /// The first column of the first row; nothing if there is no row or it is NULL.
  template <class Value, class... T>
  std::optional<Value> value(const char* sql, const T&... values) {
    Rows rows = query(sql, values...);
    return rows.next() ? rows.take<std::optional<Value>>() : std::nullopt;
  }

  /// Rows changed since the connection was opened.
  std::int64_t total_changes() const;

  /// Runs several statements that take no values.
  void run_script(const std::string& sql);

  /// Commits what `body` does, or rolls it back and rethrows.
  template <class Body>
  void transact(Body body) {
    try {
      run("BEGIN IMMEDIATE");
      body();
      run("COMMIT");
    } catch (...) {
      roll_back();
      throw;
    }
  }

 private:
  sqlite3_stmt* prepare(const char* sql);
  int changes() const;
  void roll_back() noexcept;

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
  std::unordered_map<const char*, sqlite3_stmt*> statements_;
};

}  // namespace gomoku::store

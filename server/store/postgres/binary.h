// PostgreSQL's binary forms. An array lets one statement carry a whole batch.
#pragma once

#include <string>

#include "store/database.h"

namespace gomoku::store {

/// The types' numbers in `pg_type`.
enum class PostgresType : std::uint32_t { inferred = 0, bytea = 17, int8 = 20, text = 25, float8 = 701 };

PostgresType postgres_type(Value::Type type);

/// Adds the bytes of a value that is not NULL.
void append_binary(std::string& out, const Value& value);

/// Reads a boolean or any integer as an integer.
Value read_binary(PostgresType type, std::string_view bytes);

class PostgresArray {
 public:
  explicit PostgresArray(Value::Type type);

  template <class T>
  void add(const T& item) {
    add_value(Value::of(item));
  }

  /// Bind it where the statement says `?1::int8[]` or the like.
  Blob blob() const { return {bytes_}; }

 private:
  void add_value(const Value& value);

  std::string bytes_;
  std::uint32_t size_ = 0;
};

}  // namespace gomoku::store

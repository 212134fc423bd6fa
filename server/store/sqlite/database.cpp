#include "store/sqlite/database.h"

#include <sqlite3.h>

namespace gomoku::store {
namespace {

/// How long to wait for a command-line tool that holds the write lock.
constexpr int kBusyTimeoutMs = 5000;

void check(sqlite3* handle, int status) {
  if (status != SQLITE_OK) throw Failure(sqlite3_errmsg(handle));
}

void check(sqlite3_stmt* statement, int status) { check(sqlite3_db_handle(statement), status); }

/// SQLite reads a null pointer as NULL, and an empty view may hold one.
const char* data_of(std::string_view bytes) { return bytes.empty() ? "" : bytes.data(); }

// NOLINTNEXTLINE(performance-no-int-to-ptr): SQLite's own constant.
const sqlite3_destructor_type kCopy = SQLITE_TRANSIENT;

}  // namespace

void Rows::Reset::operator()(sqlite3_stmt* statement) const { sqlite3_reset(statement); }

bool Rows::next() {
  column_ = 0;
  const int status = sqlite3_step(statement_.get());
  if (status != SQLITE_ROW && status != SQLITE_DONE) check(statement_.get(), status);
  return status == SQLITE_ROW;
}

void Rows::bind_text(int index, std::string_view text) {
  check(statement_.get(),
        sqlite3_bind_text64(statement_.get(), index, data_of(text), text.size(), kCopy, SQLITE_UTF8));
}

void Rows::bind_blob(int index, std::string_view bytes) {
  check(statement_.get(), sqlite3_bind_blob64(statement_.get(), index, data_of(bytes), bytes.size(), kCopy));
}

void Rows::bind_real(int index, double value) {
  check(statement_.get(), sqlite3_bind_double(statement_.get(), index, value));
}

void Rows::bind_integer(int index, std::int64_t value) {
  check(statement_.get(), sqlite3_bind_int64(statement_.get(), index, value));
}

void Rows::bind_null(int index) { check(statement_.get(), sqlite3_bind_null(statement_.get(), index)); }

std::string Rows::take_bytes() {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column_));
  const auto size = static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column_++));
  return bytes == nullptr ? std::string() : std::string(bytes, size);
}

double Rows::take_real() { return sqlite3_column_double(statement_.get(), column_++); }

std::int64_t Rows::take_integer() { return sqlite3_column_int64(statement_.get(), column_++); }

bool Rows::skip_null() {
  const bool is_null = sqlite3_column_type(statement_.get(), column_) == SQLITE_NULL;
  if (is_null) ++column_;
  return is_null;
}

Database::Database(const std::filesystem::path& file) : handle_(nullptr, sqlite3_close_v2) {
  sqlite3* handle = nullptr;
  const int status = sqlite3_open_v2(
      file.c_str(), &handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
  handle_.reset(handle);
  check(handle, status);
  sqlite3_busy_timeout(handle, kBusyTimeoutMs);
  run_script("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = FAST");
}

Database::~Database() {
  for (const auto& [sql, statement] : statements_) sqlite3_finalize(statement);
}

void Database::run_script(const std::string& sql) {
  check(handle_.get(), sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

sqlite3_stmt* Database::prepare(const char* sql) {
  sqlite3_stmt*& statement = statements_[sql];
  if (statement == nullptr) {
    check(handle_.get(),
          sqlite3_prepare_v3(handle_.get(), sql, -1, SQLITE_PREPARE_PERSISTENT, &statement, nullptr));
  }
  return statement;
}

int Database::changes() const { return sqlite3_changes(handle_.get()); }

std::int64_t Database::total_changes() const { return sqlite3_total_changes64(handle_.get()); }

void Database::roll_back() noexcept {
  if (sqlite3_get_autocommit(handle_.get()) == 0)
    sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

}  // namespace gomoku::store

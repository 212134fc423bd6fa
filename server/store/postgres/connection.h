// A `Database` on a PostgreSQL server. It connects when first used, and again after the connection is lost.
#pragma once

#include <chrono>
#include <map>
#include <vector>

#include "store/database.h"

struct pg_conn;
struct pg_result;

namespace gomoku::store {

class PostgresConnection final : public Database {
 public:
  /// A serving node gives up on a silent database, and the database on a silent node, within seconds.
  /// Migrations and copies may take as long as they need.
  enum class Pace : std::uint8_t { prompt, patient };

  /// Throws `Failure` if `url` is malformed. No message ever quotes it: it may hold a password.
  PostgresConnection(std::string url, Pace pace);

  bool is_postgres() const override { return true; }
  /// A blob takes whatever type the statement gives it, so it can carry an array.
  std::unique_ptr<Cursor> execute(std::string_view sql, std::span<const Value> values) override;
  void run_script(const std::string& sql) override;
  std::int64_t total_changes() const override { return total_changes_; }
  void roll_back() noexcept override;

  /// To wait on for notifications; negative while there is no connection.
  int socket() const;
  /// The payloads that other connections have sent since the last call.
  std::vector<std::string> take_notifications();

 private:
  using Result = std::unique_ptr<pg_result, void (*)(pg_result*)>;

  pg_conn* connected();
  const std::string& prepare(std::string_view sql, std::span<const Value> values);
  Result await(int sent);
  void wait_for_socket(short events);
  [[noreturn]] void lose(const std::string& cause);

  const std::string url_;
  const Pace pace_;
  std::unique_ptr<pg_conn, void (*)(pg_conn*)> handle_;
  /// Names, by SQL.
  std::map<std::string, std::string, std::less<>> statements_;
  std::int64_t total_changes_ = 0;
  std::string connect_error_;
  std::chrono::steady_clock::time_point next_connect_{};
};

}  // namespace gomoku::store
